// The API and its declarations. It is bundled apart, so that the command's chunks stay few.
import { writeFileSync } from "node:fs";
import { execa } from "execa";
import { build, REQUIRE_BANNER } from "../bundle.js";

await Promise.all([
  build({
    entryPoints: ["src/api.ts"],
    outfile: "dist/api.mjs",
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    banner: REQUIRE_BANNER,
    logLevel: "warning",
  }),
  execa("tsc", ["--project", "scripts/tsconfig.api.json"], { preferLocal: true, stdio: "inherit" }),
]);
writeFileSync("dist/types/package.json", '{ "type": "module" }\n');
