// Cached runs are keyed on this, so that no entry outlives the code that made it.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { globSync } from "tinyglobby";

const hash = createHash("sha256");
for (const file of globSync(["src/**", "assets/**", "package.json"]).sort())
  hash.update(file).update(readFileSync(file));
writeFileSync("dist/build-id", hash.digest("hex"));
