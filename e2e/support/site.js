// Serves a built site as GitHub Pages does: under a sub-path, gzipped, and cached for ten minutes.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const launchOptions = { executablePath: process.env.CHROME_PATH };

const BASE = "/any/path/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

const gzipped = new Map();

/** Once for each content, since compressing the wasm takes longer than sending it. */
function gzip(body) {
  const key = createHash("sha256").update(body).digest("hex");
  if (!gzipped.has(key)) gzipped.set(key, gzipSync(body));
  return gzipped.get(key);
}

/**
 * Setting `folder` on the result deploys another build to the same address. Setting `movedTo`
 * redirects every request there, `policy` is sent as the content security policy, and `hasNoIndex`
 * refuses the bare folder. `send` can be a slow link. `network` is served in place of the build's `network.json`, which names
 * public servers, so that no press in a test can contact one.
 */
export async function serve(folder = "dist") {
  const site = { folder, network: { trackers: [], iceServers: [] } };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(BASE.length) || (site.hasNoIndex ? "none" : "index.html");
    if (site.movedTo) return response.writeHead(301, { location: site.movedTo + name }).end();
    if (name === "network.json") return response.end(JSON.stringify(site.network));
    const body =
      pathname.startsWith(BASE) && (await readFile(join(site.folder, name)).catch(() => null));
    if (!body)
      return response
        .writeHead(404, { "content-type": TYPES[".html"] })
        .end(await readFile(join(site.folder, "404.html")));
    response.writeHead(200, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      "content-encoding": "gzip",
      "access-control-allow-origin": "*",
      "cache-control": "max-age=600",
      ...(site.policy && { "content-security-policy": site.policy }),
    });
    if (site.send) site.send(response, gzip(body));
    else response.end(gzip(body));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}
