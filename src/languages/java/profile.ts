import type { Profile } from "../language.ts";
import { mentions, wholeName } from "../source/mentions.ts";
import { findTool } from "../toolchain/tools.ts";
import { classArchives, JDK } from "./jdk.ts";

export const PROFILE: Profile = {
  variants: [
    {
      name: "Java",
      extensions: [".java"],
      content: {
        rank: 20,
        only: /^import (?:static )?javax?\.|\bSystem\.(?:out|in)\b|\bIO\.print|\bpublic (?:final )?class \w/m,
        start: /\bvoid\s{1,40}main ?\(/,
      },
      selfTest: `class Echo { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).next() + "迷宫"); } }`,
    },
  ],
  grammar: "java",
  patterns: {
    writesFile: /FileWriter|FileOutputStream|Files\.write|PrintWriter\s*\(\s*(?:"|new\s+File)/,
    badInput: /NumberFormatException|InputMismatch|NoSuchElement|FileNotFound|NoSuchFile/,
    badIndex: /IndexOutOfBounds/,
    didNotStart: /^Error occurred during initialization of VM/,
  },
  traces: [
    {
      error: /^Exception in thread ".*?" (?:[^]*^Caused by: )?(.*)/m,
      // The platform's own frames start with their module's name and a slash.
      frame: /^\tat [^\s/(]+\((.+):(\d+)\)$/gm,
      trace: (text) => text.slice(Math.max(0, text.lastIndexOf("\nCaused by: "))),
    },
  ],
  compiled: ".class",
  refersTo: (code, stem) => mentions(code, stem.split("$")[0]!),
  declares: (code, stem) => new RegExp(`(?:class|interface|enum|record) +${wholeName(stem)}`).test(code),
  needs: [
    {
      name: ({ setup }) => setup.jdk,
      packages: {
        usual: "java-devel",
        "apt-get": "default-jdk-headless",
        pacman: "jdk-openjdk",
        apk: "openjdk17-jdk",
        brew: "openjdk",
      },
      check: (toolchainCache) => findTool(JDK, toolchainCache),
    },
  ],
  usualPrecompiled: (toolchainCache) => findTool(JDK, toolchainCache).then(classArchives),
};
