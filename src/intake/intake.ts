import { UsageError } from "../usage-error.ts";
import { collect } from "./collect.ts";
import { openPath } from "./disk.ts";
import { isSystemLitter, stem } from "./file-kinds.ts";
import type { Intake } from "./submission.ts";

export async function openIntake(
  path: string,
  options: { roster?: string; exclude: readonly string[] },
): Promise<Intake> {
  const root = openPath(path, options.exclude);
  if (root.kind !== "folder") throw new UsageError(`${path} is not a folder`);
  const submissions = root
    .children()
    .filter(({ name }) => !isSystemLitter(name))
    .map((node) => ({
      id: node.kind === "folder" ? node.name : stem(node.name),
      name: null,
      lmsKeys: {},
      submittedAt: null,
      markedLate: false,
      load: () => collect(() => (node.kind === "folder" ? node.children() : [node])),
    }));
  return { lms: "plain", submissions, unmatched: [], sheet: null, [Symbol.asyncDispose]: async () => {} };
}
