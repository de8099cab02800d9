// npm runs this to pack the project, or to install it from a git URL.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// `npm ci` is followed by `npm run build`.
if (process.env.npm_command !== "ci") {
  // For a global install from git, npm leaves out the build's tools (npm/cli issue 8440).
  if (!existsSync("node_modules/esbuild"))
    execSync("npm ci --global=false --location=project --include=dev --ignore-scripts", { stdio: ["ignore", 2, 2] });
  await import("./build.js");
}
