import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import which from "which";

export type ToolName = "gcc" | "g++" | "javac" | "java" | "python3" | "node";

export async function findTool(name: ToolName): Promise<{ path: string; mounts: string[] }> {
  const found = name === "node" ? process.execPath : which.sync(name, { path: "/usr/bin", nothrow: true });
  if (!found) throw new Error(`${name} is not installed. Run \`grade setup\`.`);
  const path = realpathSync(found);
  const mounts = name.startsWith("java")
    ? [dirname(dirname(realpathSync(`${dirname(path)}/../conf/security/java.security`)))]
    : [];
  return { path, mounts };
}
