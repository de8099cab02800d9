// The parser and its grammars are WebAssembly, which the bundle reads from dist/grammars when it first parses.
import { cpSync } from "node:fs";
import { shippedPackages } from "../bundle.js";

const PACKAGES = ["web-tree-sitter", ...["cpp", "java", "python", "javascript"].map((name) => `tree-sitter-${name}`)];

for (const name of PACKAGES) {
  cpSync(`node_modules/${name}/${name}.wasm`, `dist/grammars/${name}.wasm`);
  shippedPackages.add(`node_modules/${name}`);
}
