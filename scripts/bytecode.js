// Writes the bytecode of dist/quick.js; see src/cli/start.ts. It reads a sample output on standard input.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { Script } from "node:vm";

const filename = resolve("dist/quick.js");
const script = new Script(readFileSync(filename, "utf8"), { filename });
// V8 compiles a function when it is first called, so a real check runs first.
process.argv = [process.execPath, "grade", "check", "fixtures/lab/first-steps.yaml", "-"];
process.on("exit", () => {
  writeFileSync("dist/quick.bytecode", script.createCachedData());
  process.exitCode = 0;
});
script.runInThisContext()(createRequire(filename), resolve("dist"), filename);
