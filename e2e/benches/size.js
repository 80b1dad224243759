// The gzipped size of all that a visit can download.
// An argument names the folder of another build, to compare with.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
const sum = (files) => files.reduce((total, { size }) => total + size, 0);
const filesOf = (folder) =>
  readdirSync(folder)
    .filter((name) => !["404.html", "preview.png"].includes(name))
    .map((name) => ({ name, size: gzipSync(readFileSync(`${folder}/${name}`)).length }));

const files = filesOf("dist");
for (const { name, size } of files) console.log(`${kilobytes(size).padStart(10)}  ${name}`);
console.log(`site: ${kilobytes(sum(files))} gzipped`);
if (process.argv[2]) console.log(`the other build: ${kilobytes(sum(filesOf(process.argv[2])))}`);
