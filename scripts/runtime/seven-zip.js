// The worker that unpacks rar and 7z, with 7-Zip's WebAssembly and licences beside it.
import { copyFileSync } from "node:fs";
import { build } from "../bundle.js";

await build({
  entryPoints: { worker: "src/intake/archive/seven-zip-worker.ts" },
  outdir: "dist/seven-zip",
  outExtension: { ".js": ".mjs" },
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  alias: { "7z-wasm": "./node_modules/7z-wasm/7zz.es6.js" },
  logLevel: "warning",
});
for (const file of ["7zz.wasm", "License.txt", "unRarLicense.txt"]) {
  copyFileSync(`node_modules/7z-wasm/${file}`, `dist/seven-zip/${file}`);
}
