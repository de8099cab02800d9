/** One file of a submission. `path` is relative, with forward slashes and no `..`. */
export interface SourceFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface Limits {
  readonly cpuSeconds: number;
  readonly memoryMb: number;
  /** On top of an allowance that grows with the maze. */
  readonly outputMb: number;
  readonly processes: number;
  readonly compileSeconds: number;
}

/** A language that the config adds, or puts in place of a built-in one of that name. */
export interface CustomLanguage {
  readonly name: string;
  /** With the dot. */
  readonly extensions: readonly string[];
  /** Arguments may hold `{sources}`, `{main}` and `{build}`. */
  readonly compile?: readonly string[];
  readonly run: readonly string[];
}

export interface BuildOptions {
  /** Build as a plain Linux toolchain would, with no accommodations. */
  readonly strict: boolean;
  readonly languages: readonly CustomLanguage[];
  /** The file that holds the entry point, if the TA has chosen. */
  readonly main?: string;
  /** The paths of the files that are the staff's. */
  readonly provided?: readonly string[];
}

/** Something done so that a program from another toolchain works here. `report` holds the wording of each kind. */
export interface Accommodation {
  readonly kind:
    | "windows-header"
    | "secure-functions"
    | "windows-functions"
    | "nonstandard-main"
    | "no-waiting"
    | "typed-input"
    | "include-path"
    | "data-path"
    | "source-encoding"
    | "file-extension"
    | "c-as-cpp"
    | "shared-globals"
    | "included-source"
    | "implicit-headers"
    | "missing-return"
    | "lenient-compiler"
    | "stale-prototype"
    | "chosen-main"
    | "skipped-files"
    | "package-folders"
    | "module-format"
    | "recursion-limit";
  /** The names concerned, such as `conio.h` or `scanf_s`. */
  readonly subject: string;
}

/** A place in the student's own files. */
export interface SourceLocation {
  readonly file: string;
  readonly line: number;
  /** The text of that line. */
  readonly source: string;
}

export interface CompileError {
  /** The first error, in one line. */
  readonly message: string;
  readonly location: SourceLocation | null;
  /** The compiler's output, shortened. */
  readonly log: string;
}

/** A command, and what it needs from the host. Its words and variables may hold `{build}` and `{memoryMb}`. */
export interface Launch {
  readonly command: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** Host paths outside the system folders, seen read-only at the same place. */
  readonly mounts: readonly string[];
  /** The runtime reserves far more address space than it uses, and limits its own heap. */
  readonly managedMemory: boolean;
}

export interface Program extends Launch {
  readonly language: string;
  /** The host folder that `{build}` stands for. */
  readonly folder: string;
  /** CPU time allowed on top of the limit: to start the runtime, and for its slowness on large mazes. */
  readonly allowance: { readonly startSeconds: number; readonly secondsPerMillionCells: number };
  /** What the runtime writes to standard error when it fails in these ways. */
  readonly signs: {
    readonly outOfMemory?: RegExp;
    readonly stackOverflow?: RegExp;
    readonly endOfInput?: RegExp;
    readonly uncaughtError?: RegExp;
    /** Errors that are not the student's. The first group of each pattern, if any, is the obstacle's subject. */
    readonly obstacles?: readonly { readonly kind: Obstacle["kind"]; readonly pattern: RegExp }[];
  };
  /** For Java, so that one JVM can run many cases: the JVM with its flags, and what to load. */
  readonly jvm?: { readonly command: readonly string[]; readonly classPath: string; readonly mainClass: string };
}

/** Why some work cannot be built or run here, when nothing shows that the student is at fault. */
export interface Obstacle {
  readonly kind: "no-code" | "unknown-language" | "missing-library" | "other-toolchain" | "staff-command";
  /** What is lacking or what failed, such as `PIL`, `Go`, `Java 21` or the command. For `no-code`, the files handed in. */
  readonly subject: string;
}

export type Build =
  | { readonly kind: "program"; readonly program: Program; readonly accommodations: readonly Accommodation[] }
  | {
      readonly kind: "compile-error";
      readonly language: string | null;
      readonly error: CompileError;
      /** Set if the error may be ours, so that the student is held and not marked. */
      readonly obstacle?: Obstacle;
      readonly accommodations: readonly Accommodation[];
    };

export interface CompileResult {
  /** `stopped` means that the compiler hit a limit of time, memory or output. */
  readonly status: "ok" | "failed" | "stopped";
  /** Standard output, then standard error. */
  readonly log: Uint8Array;
}

/**
 * Runs a compiler, confined, with `folder` as its writable working folder and as `{build}`.
 * It throws if the fault is ours, such as a dead sandbox or a full disk.
 */
export type Compile = (folder: string, launch: Launch) => Promise<CompileResult>;

export const PROTECTIONS = ["bubblewrap", "uid", "none"] as const;
export type Protection = (typeof PROTECTIONS)[number];
