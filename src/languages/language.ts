import type { Accommodation, Compile, CompileError, Obstacle, Program, SourceFile } from "../model/program.ts";
import type { TraceFormat } from "./errors/crash.ts";
import type { ObstacleSigns } from "./errors/obstacles.ts";
import type { Need } from "./toolchain/packages.ts";
import type { Precompiled } from "./toolchain/precompiled.ts";
import type { Source, Syntax } from "./source/sources.ts";
import type { Tool } from "./toolchain/tools.ts";

/** Where a build happens. */
export interface BuildContext {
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
  /** Those of `files` that are the staff's. */
  readonly provided: readonly SourceFile[];
  readonly strict: boolean;
  /** Build so that a crash names its line. */
  readonly sanitize: boolean;
  /** C source to link beside the sanitizers, which reports leaks. It wraps `exit`. */
  readonly leakCheck?: string;
  readonly note: Note;
}

/** `language` names the variant, where there are several. */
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
  build(project: Project, context: BuildContext): Promise<Outcome>;
}

/** How to recognise a language in a file whose name does not tell it. */
export interface ContentSigns {
  /** Languages are tried from the lowest rank up, so the loosest patterns have the highest. */
  readonly rank: number;
  /** Code that no language of a higher rank has. */
  readonly only: RegExp;
  /** Code that starts a program. */
  readonly start: RegExp;
}

/** One of the languages that share a build, as C and C++ do. */
export interface Variant {
  readonly name: string;
  /** Another name by which a language in the config replaces it, in lower case. */
  readonly alias?: string;
  /** The usual one first. */
  readonly extensions: readonly [string, ...string[]];
  readonly content?: ContentSigns;
  /** Matches its `#!` line. */
  readonly interpreter?: RegExp;
  /** A program that reads a word, and prints it followed by 迷宫. */
  readonly selfTest: string;
}

export interface Patterns {
  /** Source code that writes a file. */
  readonly writesFile: RegExp;
  /** This and the following patterns match a program's error output. Here, the input could not be opened or parsed. */
  readonly badInput?: RegExp;
  readonly badIndex?: RegExp;
  /** The runtime failed before any of the student's code ran. */
  readonly didNotStart?: RegExp;
  readonly threadRefused?: RegExp;
}

/** What is known of a built-in language, apart from how to build it. */
export interface Profile {
  readonly variants: readonly Variant[];
  /** The npm package `tree-sitter-<grammar>` parses it. */
  readonly grammar?: string;
  /** Extensions of other files that are parsed as this language, though never built alone. */
  readonly fragments?: readonly string[];
  readonly patterns: Patterns;
  readonly traces: readonly TraceFormat[];
  /** A crash names its line only in a build with the sanitizers. */
  readonly needsSanitizers?: true;
  /** The extension of its compiled files, which code asks for by name as it does for sources. */
  readonly compiled?: string;
  /** Whether `code` asks for the module `stem`. By default, code asks for a file by its whole name in quotes. */
  readonly refersTo?: (code: string, stem: string, moduleText: string) => boolean;
  /** Set if a source file must be named after something that it declares. */
  readonly declares?: (code: string, stem: string) => boolean;
  /** Turns a notebook's cell into plain code. */
  readonly notebookCell?: (source: string) => string;
  /** Obstacles to recognise when a command in the config compiles or runs this language. */
  readonly customCompileObstacle?: (error: CompileError, files: readonly SourceFile[]) => Obstacle | undefined;
  readonly customRunObstacles?: (sources: readonly Source[], paths: readonly string[]) => ObstacleSigns;
  readonly needs: readonly Need[];
  /** The precompiled files that most classes need, which `grade setup` makes in advance. */
  usualPrecompiled?(toolchainCache: string): Promise<readonly Precompiled[]>;
}

export type BuiltInLanguage = Language & Profile;

export const extensionsOf = ({ variants }: Profile): string[] => variants.flatMap(({ extensions }) => extensions);
