// The parser and its grammars are WebAssembly, which the bundle reads from dist/grammars when it first parses.
import { cpSync, readFileSync } from "node:fs";
import { shippedPackages } from "../bundle.js";

const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

for (const name of Object.keys(devDependencies).filter((each) => each.includes("tree-sitter"))) {
  cpSync(`node_modules/${name}/${name}.wasm`, `dist/grammars/${name}.wasm`);
  shippedPackages.add(`node_modules/${name}`);
}
