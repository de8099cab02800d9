#!/usr/bin/env node
// Students run `grade check` over and over, and compiling its code would take longer than running it. So the quick
// commands have a bundle of their own, with the bytecode that V8 made at build time. Another V8 ignores that.
import { readFileSync } from "node:fs";
import { Script } from "node:vm";
import { packageFile } from "../package-file.ts";

const QUICK = ["check", "solve", "--help", "-h", "--version", "-V"];

if (QUICK.includes(process.argv[2]!)) {
  const filename = packageFile("dist", "quick.js");
  const cachedData = readFileSync(packageFile("dist", "quick.bytecode"));
  new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext()(require, __dirname, filename);
} else void import("./main.ts");
