// Bundles the command line into dist/. Each command is its own chunk, so starting one loads no other.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, REQUIRE_BANNER } from "./bundle.js";
import { embedPlugin } from "./embed.js";
import { writeNotices } from "./notices.js";
import { copyRuntimeFiles } from "./runtime-files.js";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const define = { "process.env.GRADE_VERSION": JSON.stringify(version) };

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
await Promise.all([
  build({
    bundle: true,
    platform: "node",
    target: "node20",
    logLevel: "warning",
    entryPoints: ["src/cli/main.ts"],
    outExtension: { ".js": ".mjs" },
    outdir: "dist",
    splitting: true,
    format: "esm",
    banner: REQUIRE_BANNER,
    define,
    plugins: [embedPlugin],
  }),
  copyRuntimeFiles(),
]);
// The config's validator is CommonJS, and dist/ is also copied away from the package's own manifest.
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
writeFileSync("dist/grade.js", '#!/usr/bin/env node\nimport("./main.mjs");\n');
writeNotices();
chmodSync("dist/grade.js", 0o755);
