export const codeRules = {
  title: "Code rules",
  practice: { recursion: "recursion", "memory-errors": "memory errors", leaks: "memory leaks" },
  broken: (forbidden: string): string => `Code rule broken (${forbidden})`,
  rule: (forbidden: string, percent: string): string => `Not allowed: ${forbidden}. The deduction is ${percent}%.`,
  finding: {
    recursion: (name: string): string =>
      `This call leads back to ${name || "the function that makes it"}, so it is recursion. Use a loop instead.`,
    "memory-errors": (error: string): string =>
      `This line makes a memory error (${error}). Check its indexes and pointers.`,
    leaks: (): string => "Memory that is allocated here is never freed. Free it once you no longer need it.",
  },
  library: (name: string): string => `This line uses ${name}, which the assignment does not allow.`,
};
