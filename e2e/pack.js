// Compresses a built site's wasm with xz: node e2e/pack.js FOLDER
//
// GitHub Pages only gzips, and xz is a fifth smaller even with its decoder.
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
const read = (name) => readFileSync(join(folder, name));
const integrity = (bytes) => createHash("sha384").update(bytes).digest("base64");
let page = read("index.html").toString();

/** Puts another file in the place of one, and corrects the page's links to it. */
function replace(name, newName, bytes) {
  page = page.replaceAll(integrity(read(name)), integrity(bytes)).replaceAll(name, newName);
  rmSync(join(folder, name));
  writeFileSync(join(folder, newName), bytes);
}

const wasm = readdirSync(folder).find((name) => name.endsWith("_bg.wasm"));
const script = wasm.replace("_bg.wasm", ".js");
// The name keeps its ending, by which an installed service worker knows a whole release.
replace(
  wasm,
  wasm.replace(".wasm", ".xz.wasm"),
  execFileSync("xz", XZ_OPTIONS, { input: read(wasm) }),
);
const parts = [read(script), ...DECODER.map((file) => readFileSync(file))];
replace(script, script.replace(".js", ".xz.js"), parts.join(";\n"));
writeFileSync(join(folder, "index.html"), page);
