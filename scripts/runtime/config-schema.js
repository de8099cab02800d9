// Writes the config's schema for editors, and its validator: compiling that on each start would take longer than
// loading the whole assignment.
import { writeFileSync } from "node:fs";
import { Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { build, shippedPackages } from "../bundle.js";
import { tsImport } from "tsx/esm/api";

const bundle = { bundle: true, platform: "node", logLevel: "warning" };
const { CONFIG_SCHEMA } = await tsImport("../../src/assignment/schema.ts", import.meta.url);
writeFileSync("dist/grader.schema.json", `${JSON.stringify(CONFIG_SCHEMA, null, 2)}\n`);

const ajv = new Ajv({ code: { source: true }, allErrors: true, verbose: true, messages: false, allowUnionTypes: true });
// The validator is code that ajv wrote.
shippedPackages.add("node_modules/ajv");
const contents = standaloneCode(ajv, ajv.compile(CONFIG_SCHEMA));
await build({ ...bundle, stdin: { contents, resolveDir: "." }, outfile: "dist/validate-config.js", minify: true });
