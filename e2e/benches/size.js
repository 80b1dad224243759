// The gzipped size of all that a visit can download. Fails above the budget, so the tests run it too.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGET = 400_000;

let total = 0;
for (const name of readdirSync("dist").filter((name) => name !== "404.html")) {
  const size = gzipSync(readFileSync(`dist/${name}`)).length;
  console.log(`${(size / 1000).toFixed(1).padStart(7)} kB  ${name}`);
  total += size;
}
console.log(`site: ${(total / 1000).toFixed(1)} kB gzipped, of a budget of ${BUDGET / 1000} kB`);
if (total > BUDGET) process.exitCode = 1;
