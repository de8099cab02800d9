/** Toolchains, and `grade setup`. */
export const setup = {
  notInstalled: (tool: string): string => `${tool} is not installed. Run \`grade setup\`.`,
  customNotInstalled: (tool: string): string => `${tool}, which the config's languages use, is not installed`,
  cannotGrade: (languages: readonly string[]): string =>
    `programs in ${languages.join(", ")} cannot be graded on this machine.`,
  broken: (tool: string, cause: string): string => `${tool} does not work here (${cause}). Run \`grade setup\`.`,
  compiler: (language: string): string => `a ${language} compiler`,
  jdk: "a JDK",
  needsLinux: "The sandbox needs Linux, so this prepares for `grade test` only.",
  nothingMissing: "Nothing needs installing.",
  missing: (names: readonly string[]): string => `Missing: ${names.join(", ")}.`,
  noManager: "No known package manager is here. Install what you need, and put it on PATH.",
  wouldRun: "`grade setup` would run:",
  running: (command: string): string => `Running: ${command}`,
  stillMissing: (names: readonly string[]): string =>
    `Still missing: ${names.join(", ")}. Ask an administrator to run:`,
  testing: (sandbox: string): string =>
    `Testing each language ${sandbox === "none" ? "with no sandbox" : `in the ${sandbox} sandbox`}:`,
  works: "ok      ",
  fails: "FAILED  ",
  precompiling: "Precompiling standard headers and the Java compiler's classes.",
  ready: "Ready.",
};
