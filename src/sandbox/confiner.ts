// Builds what confines a program where there are no namespaces, and refuses a host on which it does not work.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { UsageError } from "../words/usage-error.ts";
import { requireTool } from "../languages/host.ts";
import confinerSource from "./confiner.c?raw";
import privateTmpSource from "./private-tmp.c?raw";
import type { Launch } from "../model/program.ts";
import { seccompFilter } from "./seccomp.ts";
import { BARRED_GID, barWorldWritable } from "./world-writable.ts";

export interface Confiner {
  /** A command prefix that becomes the user, who can write only in `writable`. */
  asUser(uid: number, buildGid: number, writable: readonly string[]): string[];
  /** A command that ends every process of the user. No process may run as `spareUid`. */
  killAll(uid: number, spareUid: number): string[];
  /** Adds to `env` the variables that redirect /tmp to `scratch`. The `needed` paths are not redirected. */
  withPrivateTmp(env: Launch["env"], scratch: string, needed: readonly string[]): Launch["env"];
}

const SINKS = ["/dev/null", "/dev/zero"];

function refuse({ message, stderr }: { message: string; stderr?: string }): never {
  throw new UsageError((words) => words.sandbox.cannotConfine(stderr || message));
}

/** Only root may be able to write in `folder`. The confiner is tested as `unusedId`, which no process may have. */
export async function buildConfiner(folder: string, unusedId: number): Promise<Confiner> {
  const compiler = requireTool("gcc", "a C compiler");
  const [program, library, filter] = [join(folder, "confiner"), join(folder, "tmp.so"), join(folder, "seccomp")];
  writeFileSync(filter, seccompFilter("uid") ?? refuse({ message: `there is no seccomp filter for ${process.arch}` }));
  await Promise.all([
    execa(compiler, ["-x", "c", "-", "-o", program], { input: confinerSource }),
    execa(compiler, ["-x", "c", "-", "-o", library, "-shared", "-fPIC", "-ldl"], { input: privateTmpSource }),
  ]).catch(refuse);

  const hasLandlock = !(await execa(program, ["landlock"], { reject: false })).failed;
  const sinks = SINKS.filter((path) => existsSync(path));
  const asUser: Confiner["asUser"] = (uid, buildGid, writable) => [
    program,
    "run",
    ...[uid, buildGid, BARRED_GID].map(String),
    filter,
    ...(hasLandlock ? [...sinks, ...writable] : []),
    "--",
  ];
  await execa(program, [...asUser(unusedId, unusedId, []).slice(1), "/bin/true"], { cwd: "/" }).catch(refuse);
  if (!hasLandlock) await barWorldWritable().catch(refuse);

  return {
    asUser,
    killAll: (uid, spareUid) => [program, "kill", String(uid), String(spareUid)],
    withPrivateTmp(env, scratch, needed) {
      const kept = [folder, ...needed].flatMap((path) => /^\/tmp\/([^/]+)/.exec(path)?.[1] ?? []);
      return {
        ...env,
        ...(env.ASAN_OPTIONS && { ASAN_OPTIONS: `${env.ASAN_OPTIONS}:verify_asan_link_order=0` }),
        LD_PRELOAD: [env.LD_PRELOAD ?? [], library].flat().join(":"),
        GRADE_TMP: scratch,
        GRADE_TMP_KEPT: `/${kept.join("/")}/`,
      };
    },
  };
}
