// Every script in scripts/runtime/ writes files that the bundle loads from dist/ as it runs.
import { readdirSync } from "node:fs";

export async function copyRuntimeFiles() {
  const scripts = readdirSync(new URL("runtime", import.meta.url)).filter((name) => name.endsWith(".js"));
  await Promise.all(scripts.map((name) => import(`./runtime/${name}`)));
}
