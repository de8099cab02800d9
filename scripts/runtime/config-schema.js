// Writes the config's schema for editors, and a validator for each schema: compiling one on each start would take
// longer than loading the whole assignment.
import { writeFileSync } from "node:fs";
import { Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { build, shippedPackages } from "../bundle.js";
import { tsImport } from "tsx/esm/api";

const { CONFIG_SCHEMA: config } = await tsImport("../../src/assignment/schema.ts", import.meta.url);
const { RULES_SCHEMA: rules, MAZE_SCHEMA: maze } = await tsImport(
  "../../src/assignment/maze-schema.ts",
  import.meta.url,
);
const { DECLARATION_SCHEMA: declaration } = await tsImport("../../src/verify/declaration.ts", import.meta.url);
writeFileSync("dist/grader.schema.json", `${JSON.stringify(config, null, 2)}\n`);

const ajv = new Ajv({ code: { source: true }, allErrors: true, verbose: true, messages: false, allowUnionTypes: true });
ajv.addVocabulary(["phrases", "suggests"]);
// The validators are code that ajv wrote.
shippedPackages.add("node_modules/ajv");
const bundle = { bundle: true, platform: "node", logLevel: "warning", minify: true };
for (const [name, schema] of Object.entries({ config, rules, maze, declaration })) {
  const contents = standaloneCode(ajv, ajv.compile(schema));
  await build({ ...bundle, stdin: { contents, resolveDir: "." }, outfile: `dist/validate-${name}.js` });
}
