import { execa } from "execa";
import which from "which";
import type { Protection } from "../../model/program.ts";
import type { Phrase } from "../../words/words.ts";
import { BUILT_IN } from "../languages.ts";
import { ask, forgetTools } from "./tools.ts";

/** The commands that come before the packages' names. The last one installs. */
const MANAGERS = {
  "apt-get": [
    "apt-get update -qq",
    "env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends",
  ],
  dnf: ["dnf install -y"],
  zypper: ["zypper --non-interactive install"],
  pacman: ["pacman -S --needed --noconfirm"],
  apk: ["apk add"],
  brew: ["brew install"],
} as const;

type Manager = keyof typeof MANAGERS;

export interface Need {
  readonly name: Phrase;
  /** `usual` is the name under every manager that is not listed. */
  readonly packages: Partial<Record<Manager, string>> & { readonly usual: string };
  /** It rejects if the need is not met. */
  check(toolchainCache: string): Promise<unknown>;
}

const commands =
  (...names: string[]) =>
  () =>
    Promise.all(names.map((name) => which(name)));

const BUBBLEWRAP: Need = { name: () => "bubblewrap", packages: { usual: "bubblewrap" }, check: commands("bwrap") };

const SANDBOX: readonly Need[] = [
  { name: () => "GNU time", packages: { usual: "time" }, check: () => ask("time", ["--version"]) },
  { name: () => "bash", packages: { usual: "bash" }, check: commands("bash") },
  { name: () => "coreutils", packages: { usual: "coreutils" }, check: commands("stdbuf") },
  {
    name: () => "util-linux",
    packages: { usual: "util-linux", apk: "util-linux setpriv" },
    check: commands("setpriv", "setarch"),
  },
];

export async function unmetNeeds(protection: Protection, toolchainCache: string): Promise<Need[]> {
  forgetTools();
  const needs = [
    ...(protection === "bubblewrap" ? [BUBBLEWRAP] : []),
    ...(protection === "none" ? [] : SANDBOX),
    ...BUILT_IN.flatMap((language) => language.needs),
  ];
  const checks = await Promise.allSettled(needs.map((need) => need.check(toolchainCache)));
  return needs.filter((_need, index) => checks[index]!.status === "rejected");
}

/** The commands that would meet the needs, or null if no package manager is known here. */
export function installCommands(needs: readonly Need[]): string[][] | null {
  const manager = (Object.keys(MANAGERS) as Manager[]).find((name) => which.sync(name, { nothrow: true }));
  if (!manager) return null;
  const packages = new Set(needs.flatMap((need) => (need.packages[manager] ?? need.packages.usual).split(" ")));
  const sudo = manager === "brew" || process.getuid?.() === 0 ? [] : ["sudo"];
  const steps = MANAGERS[manager].map((step) => [...sudo, ...step.split(" ")]);
  return steps.with(-1, [...steps.at(-1)!, ...packages]);
}

/** Runs on the user's own terminal, where sudo may ask for a password. */
export async function runVisibly([file, ...args]: readonly string[]): Promise<void> {
  await execa(file!, args, { stdio: "inherit", reject: false });
}
