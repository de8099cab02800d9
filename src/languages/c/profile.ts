import type { Profile } from "../language.ts";
import { ask, findTool } from "../toolchain/tools.ts";
import { COMPILERS, type Dialect, precompiledHeaders } from "./compiler.ts";
import { EVERYTHING } from "./headers.ts";
import { missingHeader } from "./obstacles.ts";
import { CPP_EXTENSIONS } from "./units.ts";

const MAIN = /\b(?:_t)?main\s{0,40}\([^()]{0,200}\)\s{0,200}\{/;

/** A compiler may be there without its library's headers. */
const preprocesses = (dialect: Dialect, header: string) => async (toolchainCache: string) =>
  ask((await findTool(COMPILERS[dialect], toolchainCache)).path, ["-M", "-include", header, "-x", dialect, "-"]);

export const PROFILE: Profile = {
  variants: [
    {
      name: "C",
      extensions: [".c"],
      content: { rank: 40, only: /^[ \t]*# ?include ?[<"]|^(?:int|void) main ?\(/m, start: MAIN },
      selfTest: `#include <stdio.h>\nint main(void) { char s[9]; scanf("%8s", s); printf("%s迷宫", s); }`,
    },
    {
      name: "C++",
      alias: "cpp",
      extensions: CPP_EXTENSIONS,
      content: {
        rank: 30,
        only: /\busing namespace\b|\bstd::|^[ \t]*# ?include ?<(?:\w+|bits.stdc\+\+\.h|iostream\.h)>/m,
        start: MAIN,
      },
      selfTest: `#include <iostream>\nint main() { std::string s; std::cin >> s; std::cout << s << "迷宫"; }`,
    },
  ],
  // Many `.c` files are really C++.
  grammar: "cpp",
  fragments: [".inc"],
  patterns: {
    writesFile: /\bo?fstream\b|\b(?:f|fre|_wf)?open(?:_s)?\s*\([^;\n]*["'][wa][bt+]*["']/,
    badIndex: /out_of_range/,
    didNotStart: /error while loading shared libraries: \S+ cannot open shared object/,
    threadRefused: /what\(\): +Resource temporarily unavailable/,
  },
  traces: [
    {
      error: /ERROR: AddressSanitizer: (?:attempting )?([\w-]+)/,
      frame: /^ +#\d+ 0x\w+ in .* (\S+?):(\d+)(?::\d+)?$/gm,
      // Later stacks tell where the memory was allocated.
      trace: (text) => /^ +#0 [^]*?(?:\n\n|$(?![^]))/m.exec(text)?.[0] ?? "",
    },
    {
      error: /^\S+:\d+:\d+: runtime error: (.*)/m,
      frame: /^(?: +#\d+ 0x\w+ in .* )?(\S+?):(\d+)(?::\d+)?(?:$|: runtime error)/gm,
    },
  ],
  needsSanitizers: true,
  customCompileObstacle: missingHeader,
  needs: [
    {
      name: ({ setup }) => setup.compiler("C"),
      packages: { usual: "gcc", "apt-get": "gcc libc6-dev", dnf: "gcc libasan libubsan", apk: "gcc musl-dev" },
      check: preprocesses("c", "stdio.h"),
    },
    {
      name: ({ setup }) => setup.compiler("C++"),
      packages: { usual: "g++", dnf: "gcc-c++", zypper: "gcc-c++", pacman: "gcc", brew: "gcc" },
      check: preprocesses("c++", "iostream"),
    },
  ],
  async usualPrecompiled(toolchainCache) {
    const headers = async (dialect: Dialect, header: string) =>
      precompiledHeaders([header], dialect, await findTool(COMPILERS[dialect], toolchainCache));
    return (
      await Promise.all([headers("c++", EVERYTHING), headers("c++", "iostream"), headers("c", "stdio.h")])
    ).flat();
  },
};
