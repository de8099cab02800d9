// The parser and its grammars are WebAssembly, which the bundle reads from dist/grammars when it first parses.
import { cpSync } from "node:fs";

const PACKAGES = ["web-tree-sitter", ...["cpp", "java", "python", "javascript"].map((name) => `tree-sitter-${name}`)];

for (const name of PACKAGES) {
  cpSync(`node_modules/${name}/${name}.wasm`, `dist/grammars/${name}.wasm`);
  cpSync(`node_modules/${name}/LICENSE`, `dist/grammars/${name}.LICENSE`);
}
