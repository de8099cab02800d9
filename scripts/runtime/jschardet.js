// The encoding detector is large and seldom needed, so src/util/decode.ts loads it from a file of its own.
import { copyFileSync } from "node:fs";
import { shippedPackages } from "../bundle.js";

copyFileSync("node_modules/jschardet/build/index.cjs", "dist/jschardet.cjs");
shippedPackages.add("node_modules/jschardet");
