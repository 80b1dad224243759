// Packs a built site for a slow connection: node e2e/pack.js FOLDER
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const DECODER = [
  "e2e/node_modules/xz-decompress/dist/package/xz-decompress.min.js",
  "assets/unpack.js",
];
// The dictionary holds the whole wasm, whose instructions have no alignment.
const XZ_OPTIONS = ["--check=crc32", "--lzma2=preset=9e,dict=2MiB,pb=0"];

const folder = process.argv[2];
const integrity = (bytes) => createHash("sha384").update(bytes).digest("base64");

/** Reads a file of the site, and removes it. */
function take(name) {
  const bytes = readFileSync(join(folder, name));
  rmSync(join(folder, name));
  return bytes;
}

/** GitHub Pages only gzips, and xz is a fifth smaller even with its decoder. */
function compressWasm(page, name) {
  const wasm = take(name);
  const packed = execFileSync("xz", XZ_OPTIONS, { input: wasm });
  // The name keeps its ending, by which an installed service worker knows a whole release.
  const newName = name.replace(".wasm", ".xz.wasm");
  writeFileSync(join(folder, newName), packed);
  return page.replaceAll(integrity(wasm), integrity(packed)).replaceAll(name, newName);
}

/** At the end of the page, the script arrives while the wasm's request is still on its way. */
function inlineScript(page, name) {
  const script = [take(name), ...DECODER.map((file) => readFileSync(file))].join(";\n");
  const tags = new RegExp(`<(script|link) [^>]*${name}[^>]*>(</script>)?`, "g");
  return page
    .replace(tags, "")
    .replace(/<\/main>(?!.*<\/main>)/s, (end) => `<script>${script}</script>${end}`);
}

/** Trunk links the wasm after the styles, which would delay the request for it. */
function preloadFirst(page) {
  const [link] = page.match(/<link [^>]*rel=preload[^>]*>/);
  return page.replace(link, "").replace("<style", `${link}<style`);
}

const wasm = readdirSync(folder).find((name) => name.endsWith("_bg.wasm"));
const page = preloadFirst(compressWasm(take("index.html").toString(), wasm));
writeFileSync(join(folder, "index.html"), inlineScript(page, wasm.replace("_bg.wasm", ".js")));
