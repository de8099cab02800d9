import { existsSync, realpathSync } from "node:fs";
import { isWithin } from "../host.ts";
import type { Profile } from "../language.ts";
import { ask, findTool, installationOf, type ToolSpec } from "../toolchain/tools.ts";
import { importsFrom } from "./imports.ts";
import { cellCode } from "./notebook.ts";
import { obstacleSigns } from "./obstacles.ts";

/** The interpreter behind any virtual environment, its version, and the folders that hold its packages. */
const WHERE = [
  "import json, site, sys",
  "own = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []",
  "print(json.dumps([getattr(sys, '_base_executable', sys.executable), sys.version.split()[0], own + site.getsitepackages()]))",
].join("; ");

export const PYTHON: ToolSpec = {
  names: process.platform === "win32" ? ["py", "python", "python3"] : ["python3", "python"],
  async probe(found) {
    const answer = (await ask(found, ["-X", "utf8", "-c", WHERE])).split("\n").at(-1)!;
    const [executable, version, packages] = JSON.parse(answer) as [string, string, string[]];
    if (!version.startsWith("3.")) return null;
    const path = realpathSync(executable);
    const installation = installationOf(path);
    const outside = packages.filter((each) => existsSync(each) && !installation.some((part) => isWithin(each, part)));
    return { path, version, mounts: [...installation, ...outside], packages };
  },
};

export const PROFILE: Profile = {
  variants: [
    {
      name: "Python",
      extensions: [".py", ".pyw"],
      content: {
        rank: 60,
        only: /^[ \t]*(?:def \S{1,80} ?\(.*:|(?:from [\w.]+ )?import [\w*][\w., ]*|(?:for|while|if) .*[[(].*:|print ?\(.*\)) *$/m,
        start: /\bprint\b|\bstdout\b/,
      },
      interpreter: /\b(?:python|pypy)/,
      selfTest: `print(input() + "迷宫")`,
    },
  ],
  grammar: "python",
  patterns: {
    writesFile: /\bopen\s*\([^;\n]*["'][wa][bt+]*["']|write_text|savetxt/,
    badInput: /ValueError|EOFError|FileNotFound/,
    badIndex: /index out of range/,
    didNotStart: /^Fatal Python error: init_/,
    threadRefused: /can't start new thread/,
  },
  traces: [
    {
      error: /Traceback \(most recent call last\):\n(?![^]*Traceback \(most)(?: .*\n|\.\.\.\n)*(\S.*)/,
      frame: /^ {2}File "(.+)", line (\d+)/gm,
      outermostFirst: true,
    },
  ],
  refersTo: importsFrom,
  notebookCell: cellCode,
  customRunObstacles: (sources, paths) => obstacleSigns(sources, paths, Infinity),
  needs: [
    {
      name: () => "Python 3",
      packages: { usual: "python3", pacman: "python" },
      check: (toolchainCache) => findTool(PYTHON, toolchainCache),
    },
  ],
};
