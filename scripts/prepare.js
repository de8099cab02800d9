// npm runs this to pack the project, or to install it from a git URL.
//
// From git, npm first runs `npm install` in a temporary clone. Under --global that inner install is global too
// (npm/cli issue 8440): it fetches none of the build's tools, and puts a link to the clone where the package is
// about to be unpacked. It would also remove any `dependencies` unpacked there, which is one reason to have none.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { npm_command, npm_config_global_prefix = "", npm_package_name, _PACOTE_NO_PREPARE_: inner } = process.env;

function removeLinkToClone() {
  const lib = process.platform === "win32" ? "" : "lib";
  const installed = join(npm_config_global_prefix, lib, "node_modules", npm_package_name);
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(".")) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

async function build() {
  if (!existsSync("node_modules/esbuild"))
    execSync("npm ci --global=false --location=project --include=dev --ignore-scripts", { stdio: ["ignore", 2, 2] });
  await import("./build.js");
}

// The inner install is followed by another run of this script, and `npm ci` by `npm run build`.
if (inner) removeLinkToClone();
else if (npm_command !== "ci") await build();
