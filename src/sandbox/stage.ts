// A root grader starts sandboxes as an unprivileged user, who cannot cross /root. Folders behind it are first
// mounted where that user can reach them, in a mount namespace that only this run's sandboxes enter.
import { once } from "node:events";
import { openSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { execa } from "execa";
import { becoming, isWithin, requireTool, SYSTEM_PATH } from "../languages/host.ts";

/** How the user who starts sandboxes gets to the host's files. */
export interface Access {
  readonly reach: (path: string) => Promise<string>;
  /** A command prefix that becomes that user, and sees every path reached so far. */
  readonly enter: () => Promise<readonly string[]>;
}

export const OWN_ACCESS: Access = { reach: async (path) => path, enter: async () => [] };

/** It lasts as long as the grader. */
interface Stage {
  /** A command prefix that enters the namespace, and becomes the user. */
  readonly enter: readonly string[];
  /** Where that user finds the path. */
  show(path: string): Promise<string>;
}

/** Covered to make room, since no sandbox needs anything from it. */
const FLOOR = "/sys";
const PREPARE = `mount -n -t tmpfs -o mode=755 stage ${FLOOR} && echo && cat`;
const SHOW = 'if [ -d "$1" ]; then mkdir "$2"; else : >"$2"; fi && mount -n --rbind "$1" "$2"';

async function openStage(uid: number): Promise<Stage> {
  const options = { env: { PATH: SYSTEM_PATH }, cwd: "/" };
  const nsenter = requireTool("nsenter", "util-linux");
  const holder = execa(requireTool("unshare", "util-linux"), ["--mount", "sh", "-c", PREPARE], options);
  await Promise.race([once(holder.stdout, "data"), holder]);
  // The descriptor keeps the namespace, so no process need stay in it.
  const descriptor = openSync(`/proc/${holder.pid}/ns/mnt`, "r");
  holder.stdin.end();
  await holder;

  const namespace = `--mount=/proc/${process.pid}/fd/${descriptor}`;
  const shown = new Map<string, Promise<string>>();
  const mount = async (path: string, place: string): Promise<string> => {
    await execa(nsenter, [namespace, "sh", "-c", SHOW, "-", path, place], options);
    return place;
  };
  return {
    enter: [nsenter, namespace, `--setuid=${uid}`, `--setgid=${uid}`],
    show: (path) => shown.get(path) ?? shown.set(path, mount(path, `${FLOOR}/${shown.size}`)).get(path)!,
  };
}

function canReach(id: number, path: string): boolean {
  const parent = dirname(path);
  if (parent === path) return true;
  const { mode, gid } = statSync(parent);
  return (mode & (gid === id ? 0o010 : 0o001)) !== 0 && canReach(id, parent);
}

/** `id` is the user and the group. The workspace is staged whole, since it gains folders all the time. */
export function accessFor(id: number, workspace: string): Access {
  let stage: Promise<Stage> | undefined;
  const reachable = new Map<string, boolean>();
  const direct = becoming(id, id);
  return {
    async reach(path) {
      const top = isWithin(path, workspace) ? workspace : path;
      if (!reachable.has(top)) reachable.set(top, canReach(id, realpathSync(top)));
      if (reachable.get(top)) return path;
      stage ??= openStage(id);
      return (await (await stage).show(top)) + path.slice(top.length);
    },
    enter: async () => (stage ? (await stage).enter : direct),
  };
}
