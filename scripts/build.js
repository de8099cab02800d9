// Bundles the command line into dist/. Each command is its own chunk, so starting one loads no other.
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { execa } from "execa";
import { build, REQUIRE_BANNER } from "./bundle.js";
import { embedPlugin } from "./embed.js";
import { writeNotices } from "./notices.js";
import { copyRuntimeFiles } from "./runtime-files.js";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const define = { "process.env.GRADE_VERSION": JSON.stringify(version) };
const common = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };
const commonJs = {
  ...common,
  format: "cjs",
  define: { ...define, "import.meta.dirname": "__dirname", "import.meta.url": "__filename" },
};
const leaveOut = (filter, path) => ({
  name: "leave-out",
  setup: (bundler) => bundler.onResolve({ filter }, () => ({ path, external: true })),
});
const slowCommands = readdirSync("src/cli/commands")
  .map((file) => file.replace(".ts", ""))
  .filter((name) => name !== "check" && name !== "solve");

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
await Promise.all([
  build({
    ...commonJs,
    entryPoints: { grade: "src/cli/start.ts" },
    outdir: "dist",
    plugins: [leaveOut(/\/main\.ts$/, "./main.mjs")],
  }),
  build({
    ...common,
    entryPoints: ["src/cli/main.ts"],
    outdir: "dist",
    outExtension: { ".js": ".mjs" },
    splitting: true,
    format: "esm",
    banner: REQUIRE_BANNER,
    define,
    plugins: [embedPlugin],
  }),
  build({
    ...commonJs,
    entryPoints: { quick: "src/cli/main.ts" },
    outdir: "dist",
    minify: true,
    banner: { js: "(function (require, __dirname, __filename) {" },
    footer: { js: "})" },
    plugins: [leaveOut(new RegExp(`^\\./commands/(${slowCommands.join("|")})\\.ts$`))],
  }),
  copyRuntimeFiles(),
]);
// Starting as CommonJS spares the quick commands Node's module loader.
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
const input = "Maze:\n0 1 0\n0 0 0\n路径 path: (0,0) -> (1,1) -> (2,2)\nlength 3\n* 1 0\n0 * *\n";
await execa(process.execPath, ["scripts/bytecode.js"], { input });
writeNotices();
chmodSync("dist/grade.js", 0o755);
