// TypeScript's compiler is large and seldom needed, so src/languages/javascript/tsc.ts loads it from a file of its own.
import { build } from "../bundle.js";

await build({
  entryPoints: ["node_modules/@ts-morph/common/dist/typescript.js"],
  outfile: "dist/typescript.cjs",
  platform: "node",
  minify: true,
  legalComments: "inline",
  logLevel: "error",
});
