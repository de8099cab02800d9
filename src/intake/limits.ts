import type { Phrase } from "../words/words.ts";

export const MB = 2 ** 20;

/** For one submission. Litter, documents and media count towards `entries` at most. */
export const LIMITS = {
  sourceBytes: 8 * MB,
  /** A saved output. Beside source code, a text file over `sourceBytes` is skipped instead. */
  textBytes: 64 * MB,
  totalBytes: 256 * MB,
  files: 2000,
  entries: 100_000,
  folderDepth: 40,
  pathLength: 1024,
  archiveDepth: 5,
  /** An archive that must be held in memory, and all that a rar, 7z or tar unpacks to. */
  archiveBytes: 512 * MB,
} as const;

/** Why a submission cannot be read. The phrase names the file. */
export class Unreadable extends Error {
  constructor(readonly phrase: Phrase) {
    super();
  }
}

export function tooLarge(path: string, limitBytes: number): Unreadable {
  return new Unreadable((words) => words.intake.tooLarge(path, limitBytes / MB));
}

/** Any error on reading `path`, as one that names it. */
export function unreadable(path: string, error: unknown): Unreadable {
  if (error instanceof Unreadable) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  // The system's own message holds the TA's absolute path, which a student's report must not show.
  return new Unreadable((words) => words.intake.cannotRead(path, /^E[A-Z]+$/.test(code) ? code : message));
}
