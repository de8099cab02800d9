import { realpathSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { execa } from "execa";
import type { Precompiled } from "../toolchain/precompiled.ts";
import { hashOf } from "../../util/hash.ts";
import { ask, installationOf, type Tool, type ToolSpec } from "../toolchain/tools.ts";
import { EVERYTHING } from "./headers.ts";

export type Dialect = "c" | "c++";

async function probe(found: string): Promise<Omit<Tool, "id"> | null> {
  const real = realpathSync(found);
  // A compiler cache needs a home folder, and the real compiler is further along the path.
  if (/^s?ccache|^distcc/.test(basename(real))) return null;
  // clang++ is a link to clang, which acts on the name that it is called by.
  const path = basename(found).includes("++") && !basename(real).includes("++") ? found : real;
  const [macros, gold] = await Promise.all([
    ask(path, ["-dM", "-E", "-x", "c", "-"]),
    process.platform === "linux" ? ask(path, ["-fuse-ld=gold", "-Wl,--version"]).catch(() => "") : "",
  ]);
  const [, family, major] = /#define __(clang)_major__ (\d+)/.exec(macros) ?? /#define __(GNU)C__ (\d+)/.exec(macros)!;
  const release = /#define __VERSION__ "(.*)"/.exec(macros)?.[1];
  const version = `${family === "GNU" ? "gcc" : "clang"} ${major} (${release})${gold.includes("GNU gold") ? " with gold" : ""}`;
  return { path, version, mounts: installationOf(path) };
}

export const COMPILERS: Readonly<Record<Dialect, ToolSpec>> = {
  c: { names: ["gcc", "clang", "cc"], probe },
  "c++": { names: ["g++", "clang++", "c++"], probe },
};

export const isGcc = ({ version }: Tool): boolean => version.startsWith("gcc");
const majorOf = ({ version }: Tool): number => Number(version.split(" ")[1]);
const onLinux = process.platform === "linux";

/** Pinned, so that a newer compiler's default changes no mark. Dev-C++ 5 has gcc 4.9. */
export function usualStandard(dialect: Dialect, compiler: Tool): string {
  return dialect === "c" ? "gnu11" : majorOf(compiler) < 7 ? "gnu++14" : "gnu++17";
}

/**
 * Flags that make code behave alike on every distribution and processor. Without PIE, heap addresses fit in 32 bits.
 */
export const CODE_FLAGS = [
  "-fsigned-char",
  "-fno-stack-protector",
  "-U_FORTIFY_SOURCE",
  ...(onLinux ? ["-fno-pie"] : []),
];

export function messageFlags(compiler: Tool): string[] {
  return ["-fdiagnostics-color=never", "-Wreturn-type", isGcc(compiler) ? "-fmax-errors=60" : "-ferror-limit=60"];
}

/** A function that ends without `return` gives whatever was last computed, as in an IDE's debug build. */
export function unoptimisedFlags(compiler: Tool): string[] {
  if (!isGcc(compiler)) return ["-O0", "-fno-strict-return"];
  return majorOf(compiler) >= 13 ? ["-O0", "-fno-unreachable-traps"] : ["-O0"];
}

export function permissiveFlags(dialect: Dialect, compiler: Tool): string[] {
  if (!isGcc(compiler)) {
    const errors =
      "implicit-function-declaration implicit-int int-conversion incompatible-function-pointer-types return-type c++11-narrowing register reserved-user-defined-literal";
    return ["-fms-extensions", ...errors.split(" ").map((name) => `-Wno-error=${name}`)];
  }
  if (dialect === "c++") return ["-fpermissive", "-fms-extensions", "-Wno-narrowing"];
  return majorOf(compiler) >= 14 ? ["-fpermissive"] : [];
}

export function linkFlags(compiler: Tool, sanitize: boolean): string[] {
  // Elsewhere the stack's size is fixed by the linker, and the usual one fails a correct recursive search.
  if (process.platform === "win32") return ["-static", "-Wl,--stack,268435456"];
  if (!onLinux) return process.platform === "darwin" ? ["-Wl,-stack_size,0x10000000"] : [];
  const quick = compiler.version.endsWith("with gold") && !sanitize ? ["-fuse-ld=gold"] : [];
  return ["-no-pie", ...quick, ...(isGcc(compiler) ? ["-fno-use-linker-plugin"] : [])];
}

export const precompiledIn = (folder: string): string => join(folder, "standard.h");

/**
 * Precompiled forms of the standard headers that every file begins by including, the fullest first.
 * Since the program includes them anyway, it compiles just as it would without.
 */
export function precompiledHeaders(leading: readonly string[], dialect: Dialect, compiler: Tool): Precompiled[] {
  const precompiled = (headers: readonly string[], minRequests: number): Precompiled => {
    const flags = ["-O2", `-std=${usualStandard(dialect, compiler)}`, ...CODE_FLAGS, "-x", `${dialect}-header`];
    const make = (folder: string): Promise<unknown> => {
      const header = precompiledIn(folder);
      writeFileSync(header, headers.map((name) => `#include <${name}>\n`).join(""));
      // As in the sandbox, no variable may point the compiler at other headers.
      const env = onLinux ? { env: { PATH: process.env.PATH }, extendEnv: false } : {};
      return execa(compiler.path, [...flags, header, "-o", `${header}.gch`], { stdio: "ignore", ...env });
    };
    return { key: `pch-${hashOf(compiler.id, flags, headers)}`, minRequests, make };
  };
  if (!isGcc(compiler)) return [];
  if (leading.includes(EVERYTHING)) return [precompiled([EVERYTHING], 2)];
  const base = dialect === "c" ? "stdio.h" : "iostream";
  if (!leading.includes(base)) return [];
  return leading.length === 1 ? [precompiled([base], 3)] : [precompiled(leading.toSorted(), 3), precompiled([base], 6)];
}
