// Everything in a submission's source that may be its maze.
import { parsableFiles, type ParsableFile } from "../../languages/source/parsable.ts";
import { tokensOf } from "../../languages/source/tokens.ts";
import type { Cell } from "../../maze/maze.ts";
import type { SourceFile } from "../../model/program.ts";
import { assignedCells, type Constants, constantsOf, namedRows, writtenCells } from "./constants.ts";
import { findEmptyLiterals, findLiterals, type Literal } from "./literals.ts";
import { builtMazesIn } from "./statements.ts";

export interface Candidate {
  readonly file: ParsableFile;
  /** The sizes that one array's maze may have, the likeliest first. */
  readonly literals: readonly Literal[];
}

export interface Candidates {
  readonly arrays: readonly Candidate[];
  /** Those with no wall. */
  readonly empty: readonly Candidate[];
  readonly constants: Constants;
  readonly written: readonly Cell[];
  readonly namedRows: readonly number[];
  readonly assigned: ReturnType<typeof assignedCells>;
  readonly isRandom: boolean;
}

const RANDOM_NAME = /(?:^|\.)(?:s?rand|shuffle|mt19937)/i;

export async function candidatesIn(files: readonly SourceFile[]): Promise<Candidates> {
  const sources = await Promise.all(
    parsableFiles(files).map(async (file) => ({ file, tokens: await tokensOf(file.text, file.grammar) })),
  );
  const all = sources.flatMap(({ tokens }) => tokens);
  const constants = constantsOf(all);
  const written = writtenCells(all, constants);
  const [arrays, empty]: [Candidate[], Candidate[]] = [[], []];
  for (const source of sources) {
    const { file, tokens } = source;
    const others = sources.filter((other) => other !== source);
    const plain = findLiterals(tokens, constants);
    const blank = findEmptyLiterals(tokens, constants, file.text);
    const built = await builtMazesIn(source, others, [...plain, ...blank], { constants, written });
    arrays.push(...[...plain.map((literal) => [literal]), ...built].map((literals) => ({ file, literals })));
    empty.push(...blank.map((literal) => ({ file, literals: [literal] })));
  }
  return {
    arrays,
    empty,
    constants,
    written,
    namedRows: namedRows(all, constants),
    assigned: assignedCells(all, constants),
    isRandom: all.some(({ kind, text }) => kind === "word" && RANDOM_NAME.test(text)),
  };
}
