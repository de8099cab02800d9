// A root grader starts sandboxes as an unprivileged user, who cannot cross /root. Folders behind it are first
// mounted where that user can reach them, in a mount namespace that only this run's sandboxes enter.
import { once } from "node:events";
import { openSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { execa } from "execa";
import { isWithin, requireTool, SYSTEM_PATH } from "../languages/host.ts";
import { becomeUser } from "./host.ts";

/** How the user who starts sandboxes gets to the host's files. */
export interface Access {
  /** Where that user finds the path. */
  readonly locate: (path: string) => Promise<string>;
  /** A command prefix that becomes that user, and sees every path returned so far. */
  readonly commandPrefix: () => Promise<readonly string[]>;
}

export const OWN_ACCESS: Access = { locate: async (path) => path, commandPrefix: async () => [] };

/** A tmpfs over this folder holds the mount points, since no sandbox needs anything from it. */
const MOUNT_ROOT = "/sys";
const MOUNT_TMPFS = `mount -n -t tmpfs -o mode=755 grade ${MOUNT_ROOT} && echo && cat`;
const BIND_MOUNT = 'if [ -d "$1" ]; then mkdir "$2"; else : >"$2"; fi && mount -n --rbind "$1" "$2"';

/** The namespace lasts as long as the grader. */
async function openMountNamespace(uid: number): Promise<Access> {
  const options = { env: { PATH: SYSTEM_PATH }, cwd: "/" };
  const nsenter = requireTool("nsenter", "util-linux");
  const holder = execa(requireTool("unshare", "util-linux"), ["--mount", "sh", "-c", MOUNT_TMPFS], options);
  await Promise.race([once(holder.stdout, "data"), holder]);
  // The descriptor keeps the namespace, so no process need stay in it.
  const descriptor = openSync(`/proc/${holder.pid}/ns/mnt`, "r");
  holder.stdin.end();
  await holder;

  const namespace = `--mount=/proc/${process.pid}/fd/${descriptor}`;
  const mounts = new Map<string, Promise<string>>();
  const mount = async (path: string): Promise<string> => {
    const mountPoint = `${MOUNT_ROOT}/${mounts.size}`;
    await execa(nsenter, [namespace, "sh", "-c", BIND_MOUNT, "-", path, mountPoint], options);
    return mountPoint;
  };
  return {
    locate: (path) => mounts.get(path) ?? mounts.set(path, mount(path)).get(path)!,
    commandPrefix: async () => [nsenter, namespace, `--setuid=${uid}`, `--setgid=${uid}`],
  };
}

function canReach(id: number, path: string): boolean {
  const parent = dirname(path);
  if (parent === path) return true;
  const { mode, gid } = statSync(parent);
  return (mode & (gid === id ? 0o010 : 0o001)) !== 0 && canReach(id, parent);
}

/** `id` is the user and the group. The workspace is mounted whole, since it gains folders all the time. */
export function accessFor(id: number, workspace: string): Access {
  let namespace: Promise<Access> | undefined;
  const reachable = new Map<string, boolean>();
  const direct = becomeUser(id);
  return {
    async locate(path) {
      const top = isWithin(path, workspace) ? workspace : path;
      if (!reachable.has(top)) reachable.set(top, canReach(id, realpathSync(top)));
      if (reachable.get(top)) return path;
      namespace ??= openMountNamespace(id);
      return (await (await namespace).locate(top)) + path.slice(top.length);
    },
    commandPrefix: async () => (namespace ? (await namespace).commandPrefix() : direct),
  };
}
