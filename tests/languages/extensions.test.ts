import { expect, test } from "vitest";
import { fileKind } from "../../src/intake/file-kinds.ts";
import { otherLanguageOf } from "../../src/languages/recover/code-names.ts";
import { BUILT_IN } from "../../src/languages/languages.ts";
import { findSimilar, fingerprint } from "../../src/similarity/similarity.ts";
import { randomFunctions } from "../similarity/random-program.ts";

test.each([
  ["c", "cp"],
  ["c", "c++"],
  ["c", "tpp"],
  ["js", "cts"],
  ["py", "pyw"],
])("a copy of a .%s file that is renamed to .%s is code, and is found", async (original, renamed) => {
  const bytes = Buffer.from(randomFunctions("source", original, 3, "v").join("\n"));
  const student = async (id, path) => {
    const files = [{ path, bytes }];
    return { id, fingerprint: await fingerprint(files), load: async () => files };
  };
  const pairs = await findSimilar([await student("a", `maze.${original}`), await student("b", `maze.${renamed}`)], []);
  expect(pairs.map(({ ids }) => ids)).toEqual([["a", "b"]]);
  expect(["source", "header"]).toContain(fileKind(`maze.${renamed}`));
});

test.each(BUILT_IN)("code-names.ts knows every extension of $name", ({ extensions, companions = [] }) => {
  for (const each of extensions)
    expect([fileKind(`a${each}`), otherLanguageOf(`a${each}`)]).toEqual(["source", undefined]);
  for (const each of companions) expect(fileKind(`a${each}`)).toBe("header");
});
