import { execa } from "execa";
import which from "which";
import type { Protection } from "../model/program.ts";
import { COMPILERS, type Dialect } from "./c/compiler.ts";
import { JDK } from "./java/jdk.ts";
import { PYTHON } from "./python/language.ts";
import { ask, findTool, forgetTools } from "./tools.ts";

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
  readonly name: string;
  /** `usual` is the name under every manager that is not listed. */
  readonly packages: Partial<Record<Manager, string>> & { readonly usual: string };
  /** It rejects if the need is not met. */
  check(toolchainCache: string): Promise<unknown>;
}

const commands =
  (...names: string[]) =>
  () =>
    Promise.all(names.map((name) => which(name)));

/** A compiler may be there without its library's headers. */
const preprocesses = (dialect: Dialect, header: string) => async (toolchainCache: string) =>
  ask((await findTool(COMPILERS[dialect], toolchainCache)).path, ["-M", "-include", header, "-x", dialect, "-"]);

const BUBBLEWRAP: Need = { name: "bubblewrap", packages: { usual: "bubblewrap" }, check: commands("bwrap") };

const SANDBOX: readonly Need[] = [
  { name: "GNU time", packages: { usual: "time" }, check: () => ask("time", ["--version"]) },
  { name: "bash", packages: { usual: "bash" }, check: commands("bash") },
  { name: "coreutils", packages: { usual: "coreutils" }, check: commands("stdbuf") },
  {
    name: "util-linux",
    packages: { usual: "util-linux", apk: "util-linux setpriv" },
    check: commands("setpriv", "setarch"),
  },
];

const TOOLCHAINS: readonly Need[] = [
  {
    name: "a C compiler",
    packages: { usual: "gcc", "apt-get": "gcc libc6-dev", dnf: "gcc libasan libubsan", apk: "gcc musl-dev" },
    check: preprocesses("c", "stdio.h"),
  },
  {
    name: "a C++ compiler",
    packages: { usual: "g++", dnf: "gcc-c++", zypper: "gcc-c++", pacman: "gcc", brew: "gcc" },
    check: preprocesses("c++", "iostream"),
  },
  {
    name: "a JDK",
    packages: {
      usual: "java-devel",
      "apt-get": "default-jdk-headless",
      pacman: "jdk-openjdk",
      apk: "openjdk17-jdk",
      brew: "openjdk",
    },
    check: (toolchainCache) => findTool(JDK, toolchainCache),
  },
  {
    name: "Python 3",
    packages: { usual: "python3", pacman: "python" },
    check: (toolchainCache) => findTool(PYTHON, toolchainCache),
  },
];

export async function unmetNeeds(protection: Protection, toolchainCache: string): Promise<Need[]> {
  forgetTools();
  const needs = [
    ...(protection === "bubblewrap" ? [BUBBLEWRAP] : []),
    ...(protection === "none" ? [] : SANDBOX),
    ...TOOLCHAINS,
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
export async function runVisibly([file, ...args]: readonly string[]): Promise<boolean> {
  const { failed } = await execa(file!, args, { stdio: "inherit", reject: false });
  return !failed;
}
