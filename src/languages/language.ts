import type { Accommodation, Compile, CompileError, Obstacle, Program, SourceFile } from "../model/program.ts";
import type { Source, Syntax } from "./sources.ts";
import type { Tool } from "./tools.ts";

/** Where a build happens. */
export interface Site {
  /** Empty, and this build's alone. */
  readonly folder: string;
  /** Shared by every build and every grader. No compiler of students' code may write there. */
  readonly toolchainCache: string;
  readonly compile: Compile;
}

/** Records an accommodation. */
export type Note = (kind: Accommodation["kind"], subject: string) => void;

/** A file where the program could start. */
export interface Entry {
  readonly source: Source;
  /** That file first, then the others that it needs. */
  readonly reach: readonly Source[];
}

export interface Project {
  /** Everything that was handed in. */
  readonly files: readonly SourceFile[];
  /** The files in this language. */
  readonly sources: readonly Source[];
  readonly entry: Entry;
  readonly strict: boolean;
  /** Build so that a crash names its line. */
  readonly sanitize: boolean;
  readonly note: Note;
}

/** `language` is given where one entry of the table covers several. */
type Outcome = (
  | { readonly error: CompileError; readonly obstacle?: Obstacle }
  | Omit<Program, "folder" | "language">
) & {
  readonly language?: string;
};

export interface Language {
  readonly name: string;
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Files that are read as source but make no program alone, such as headers. */
  readonly companions?: readonly string[];
  readonly syntax: Syntax;
  /** Code that reads standard input or a file. */
  readonly readsInput: RegExp;
  /** The files that could start the program. */
  starts(sources: readonly Source[]): readonly Source[];
  reach(start: Source, sources: readonly Source[]): readonly Source[];
  /** What a build of these files may use. It throws if one is missing. */
  tools(files: readonly SourceFile[], toolchainCache: string): Promise<readonly Tool[]>;
  /** Roughly what a build and the usual runs take, so that the slowest can start first. */
  costMs(files: readonly SourceFile[]): number;
  build(project: Project, site: Site): Promise<Outcome>;
}
