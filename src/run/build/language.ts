import type { Accommodation, BuildOptions, Compile, CompileError, Program, SourceFile } from "../program.ts";
import type { Source } from "./sources.ts";
import type { ToolName } from "./tools.ts";

/** Where a build happens. */
export interface Site {
  /** Empty, and this build's alone. */
  readonly folder: string;
  /** Shared by every build and every grader. No compiler of students' code may write there. */
  readonly toolchainCache: string;
  readonly compile: Compile;
}

export interface Project extends Omit<BuildOptions, "languages"> {
  /** Everything that was handed in. */
  readonly files: readonly SourceFile[];
  /** The files in this language, as text. */
  readonly sources: readonly Source[];
  /** Build so that a crash names its line. */
  readonly sanitize?: boolean;
  /** Records an accommodation. */
  readonly note: (kind: Accommodation["kind"], subject: string) => void;
}

export type Outcome =
  | { readonly error: CompileError; readonly language?: string }
  | (Omit<Program, "folder" | "language"> & { readonly language?: string });

export interface Language {
  readonly name: string;
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Files that are read as text but make no program alone, such as headers. */
  readonly companions?: readonly string[];
  readonly tools: readonly ToolName[];
  /** Roughly what a build and a class's usual runs take, so that the slowest can start first. */
  readonly costMs: number;
  build(project: Project, site: Site): Promise<Outcome>;
}

export function refusal(message: string): { readonly error: CompileError } {
  return { error: { message, location: null, log: "" } };
}
