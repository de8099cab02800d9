// Writes the config's schema for editors, and its validator: compiling that on each start would take longer than
// loading the whole assignment.
import { writeFileSync } from "node:fs";
import { Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { build } from "esbuild";

const bundle = { bundle: true, platform: "node", logLevel: "warning" };
const { outputFiles } = await build({
  ...bundle,
  entryPoints: ["src/assignment/schema.ts"],
  format: "esm",
  write: false,
});
const { CONFIG_SCHEMA } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
writeFileSync("dist/grader.schema.json", `${JSON.stringify(CONFIG_SCHEMA, null, 2)}\n`);

const ajv = new Ajv({ code: { source: true }, allErrors: true, verbose: true, messages: false, allowUnionTypes: true });
const contents = standaloneCode(ajv, ajv.compile(CONFIG_SCHEMA));
await build({ ...bundle, stdin: { contents, resolveDir: "." }, outfile: "dist/validate-config.cjs", minify: true });
