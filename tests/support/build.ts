import { execa } from "execa";

export default async function buildOnce() {
  await execa(process.execPath, ["scripts/build.js"], { stdio: "inherit" });
}
