// Writes the licence of every package that the build put in dist/.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { shippedPackages } from "./bundle.js";

const RULE = `\n\n${"=".repeat(100)}\n`;
const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n").trimEnd();

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(read(`${folder}/package.json`));
  const files = readdirSync(folder).filter((file) => /licen[cs]e|^(copying|notice)/i.test(file));
  if (files.length === 0 && !license) throw new Error(`${name} is bundled, but states no licence.`);
  const texts = files.sort().map((file) => read(`${folder}/${file}`));
  const stated = `The package has no licence file. It names its licence, and its author: ${author?.name ?? author}.`;
  return `${name} ${version} (${license})\n\n${texts.join("\n\n") || stated}`;
}

export function writeNotices() {
  const notices = [...new Set([...shippedPackages].map(noticeOf))].sort();
  const heading = "This build of maze-grade includes the following software. NOTICE.md explains the terms of 7-Zip.";
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", `${[heading, ...notices].join(RULE)}\n`);
}
