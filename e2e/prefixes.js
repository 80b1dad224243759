// Fails if a style lacks a vendor prefix that one of the browsers in package.json needs.
import { readdirSync, readFileSync } from "node:fs";
import autoprefixer from "autoprefixer";
import postcss from "postcss";
import syntax from "postcss-scss";

const { browserslist } = JSON.parse(readFileSync("e2e/package.json", "utf8"));
const prefixer = postcss(autoprefixer({ overrideBrowserslist: browserslist, remove: false }));

const files = readdirSync("styles", { recursive: true });
for (const name of files.filter((file) => file.endsWith(".scss"))) {
  const from = `styles/${name}`;
  const source = readFileSync(from, "utf8");
  const { css } = await prefixer.process(source, { from, syntax });
  const lines = (text) => text.split("\n").map((line) => line.trim());
  const missing = lines(css);
  for (const line of lines(source)) {
    if (missing.includes(line)) missing.splice(missing.indexOf(line), 1);
  }
  for (const line of missing) {
    console.error(`${from}: needs ${line}`);
    process.exitCode = 1;
  }
}
