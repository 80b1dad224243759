// Checks that imports in src/ point down only: between layers, and between the files of one. Also
// checks that styles/ mirrors src/ui/.
import { existsSync, readdirSync, readFileSync } from "node:fs";

/** From the top down. A module may import its own layer and those after it. */
const LAYERS = [
  "ui::app",
  "ui::testing",
  "ui::screens",
  "ui::games",
  "ui::components",
  "ui::hooks",
  "ui::context",
  "ui::sounds",
  "platform",
  "view",
  "sound",
  "storage",
  "cup",
  "progress",
  "input",
  "editor",
  "live",
  "round",
  "replay",
  "games",
  "engine",
  "route",
  "codec",
  "text",
];
const GAME = /^(?:ui::games|games|view)::(snake|pong|breakout)\b/;

/** `a::{b, c::{d as e}}` as `[["a::b", "b"], ["a::c::d", "e"]]`: each path with its local name. */
function expand(tree) {
  const group = /([\w:]*)\{([^{}]*)\}/;
  while (group.test(tree)) {
    tree = tree.replace(group, (_, prefix, items) => items.replace(/\w[\w: ]*/g, `${prefix}$&`));
  }
  return (tree.match(/\w[\w: ]*/g) ?? []).map((item) => {
    const [path, alias] = item.replace(/::self\b/, "").split(" as ");
    return [path.trim(), (alias ?? path).trim().split("::").at(-1)];
  });
}

/** The modules of the library by their paths, each with what it imports and re-exports. */
const modules = new Map();
for (const file of readdirSync("src", { recursive: true })) {
  if (!file.endsWith(".rs") || ["lib.rs", "main.rs"].includes(file)) continue;
  const name = file.replace(/(\/mod)?\.rs$/, "").replaceAll("/", "::");
  const [source] = readFileSync(`src/${file}`, "utf8").split("#[cfg(test)]\nmod tests");
  const code = source.replace(/\/\/.*/g, "");
  const absolute = (path) => {
    const [first, ...rest] = path.split("::");
    if (first === "crate") return rest.join("::");
    if (first === "self") return [name, ...rest].join("::");
    if (first === "super") return [...name.split("::").slice(0, -1), ...rest].join("::");
    const child = `src/${name.replaceAll("::", "/")}/${first}`;
    return existsSync(child) || existsSync(`${child}.rs`) ? `${name}::${path}` : null;
  };
  const module = { imports: [], exports: new Map() };
  for (const [, isPublic, tree] of code.matchAll(/^\s*(pub\S* )?use ([^;]+);/gm)) {
    for (const [path, localName] of expand(tree)) {
      if (isPublic) module.exports.set(localName, absolute(path));
      else module.imports.push(absolute(path));
    }
  }
  const inlinePaths = code.replace(/\buse [^;]+;/g, "").match(/\b(?:crate|super)(?:::\w+)+/g);
  module.imports.push(...(inlinePaths ?? []).map(absolute));
  modules.set(name, module);
}

/** The module that defines what `path` names, found by following re-exports. */
function definingModule(path) {
  const parts = path.split("::");
  const depth = parts.findLastIndex((_, index) =>
    modules.has(parts.slice(0, index + 1).join("::")),
  );
  const name = parts.slice(0, depth + 1).join("::");
  const origin = modules.get(name)?.exports.get(parts[depth + 1]);
  return origin ? definingModule(origin) : name;
}

const importsOf = (name) =>
  new Set(modules.get(name).imports.filter(Boolean).map(definingModule).filter(Boolean));
const layerOf = (name) => LAYERS.findIndex((layer) => `${name}::`.startsWith(`${layer}::`));

const faults = [];
for (const name of modules.keys()) {
  if (layerOf(name) < 0 && name !== "ui") faults.push(`${name} is in no layer`);
  for (const imported of importsOf(name)) {
    const [game, otherGame] = [name, imported].map((path) => path.match(GAME)?.[1]);
    if (layerOf(imported) < layerOf(name)) faults.push(`${name} imports ${imported}, above it`);
    if (game && otherGame && game !== otherGame) faults.push(`${name} imports another game`);
  }
}

const cleared = new Set();
function findCycles(name, trail) {
  if (trail.includes(name)) {
    faults.push(`import cycle: ${[...trail.slice(trail.indexOf(name)), name].join(" -> ")}`);
  } else if (!cleared.has(name)) {
    for (const imported of importsOf(name)) findCycles(imported, [...trail, name]);
    cleared.add(name);
  }
}
for (const name of modules.keys()) findCycles(name, []);

for (const file of readdirSync("styles", { recursive: true })) {
  const isShared = file.startsWith("base/") || !file.includes("/");
  const component = `src/ui/${file.replace(/\/_(\w+)\.scss$/, "/$1.rs")}`;
  if (file.endsWith(".scss") && !isShared && !existsSync(component)) {
    faults.push(`styles/${file} has no ${component}`);
  }
}

for (const fault of faults) console.error(`layers: ${fault}`);
if (faults.length > 0) process.exitCode = 1;
