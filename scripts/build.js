// Bundles the command line into dist/. Each command is its own chunk, so starting one loads no other.
import { chmodSync, existsSync, readFileSync, rmSync } from "node:fs";
import { build, REQUIRE_BANNER } from "./bundle.js";
import { embedPlugin } from "./embed.js";
import { writeNotices } from "./notices.js";
import { copyRuntimeFiles } from "./runtime-files.js";

const unwritten = {
  name: "unwritten",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) =>
      existsSync(`${resolveDir}/${path}`) || resolveDir.includes("node_modules") ? undefined : { external: true },
    ),
};

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: { grade: "src/cli/main.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  banner: REQUIRE_BANNER,
  define: { "process.env.GRADE_VERSION": JSON.stringify(JSON.parse(readFileSync("package.json", "utf8")).version) },
  plugins: [embedPlugin, unwritten],
  logLevel: "warning",
});
await copyRuntimeFiles();
writeNotices();
chmodSync("dist/grade.js", 0o755);
