// Programs of random statements: two seeds give code that shares only what short idioms share by chance.
import { seededRandom } from "../../src/maze/random.ts";

export const EXTENSIONS = ["c", "cpp", "java", "py", "js"] as const;
export type Extension = (typeof EXTENSIONS)[number];

/** `prefix` renames every variable and function, and changes nothing else. */
export function randomFunctions(seed: string, extension: Extension, count: number, prefix = "v"): string[] {
  const { below, pick } = seededRandom(seed);
  const python = extension === "py";
  const name = () => `${prefix}${below(4)}`;
  const value = (depth = 2): string =>
    pick(
      depth === 0
        ? [name, () => String(below(9))]
        : [
            name,
            () => `${prefix}grid[${value(depth - 1)}]`,
            () => `${prefix}step(${value(depth - 1)}, ${name()})`,
            () => `${value(depth - 1)} ${pick(["+", "-", "*", "%"])} ${value(depth - 1)}`,
          ],
    )();
  const block = (head: string, lines: string[]) => [
    python ? `${head}:` : `${head} {`,
    ...lines.map((line) => `    ${line}`),
    ...(python ? [] : ["}"]),
  ];
  const statements = (length: number, depth: number): string[] =>
    Array.from({ length }, () => {
      if (depth === 0 || below(3) > 0) return [`${name()} ${pick(["=", "+=", "-="])} ${value()}${python ? "" : ";"}`];
      const head = `${pick(["if", "while"])} (${value(1)} ${pick(["<", ">", "==", "!="])} ${value(1)})`;
      return block(head, statements(1 + below(3), depth - 1));
    }).flat();
  const typed = python || extension === "js" ? "" : "int ";
  const keyword = { c: "void", cpp: "void", java: "static void", py: "def", js: "function" }[extension];
  const parameters = [0, 1, 2, 3].map((at) => `${typed}${prefix}${at}`).join(", ");
  return Array.from({ length: count }, (_, at) =>
    block(`${keyword} ${prefix}work${at}(${parameters})`, statements(8, 2)).join("\n"),
  );
}

export function sourceFile(extension: Extension, functions: readonly string[]) {
  const text = functions.join("\n\n");
  return { path: `Main.${extension}`, bytes: Buffer.from(extension === "java" ? `class Main {\n${text}\n}\n` : text) };
}
