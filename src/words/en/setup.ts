/** Toolchains, and `grade setup`. */
export const setup = {
  notInstalled: (tool: string): string => `${tool} is not installed. Run \`grade setup\`.`,
  customNotInstalled: (tool: string): string => `${tool}, which the config's languages use, is not installed`,
  cannotGrade: (languages: readonly string[]): string =>
    `programs in ${languages.join(", ")} cannot be graded on this machine.`,
};
