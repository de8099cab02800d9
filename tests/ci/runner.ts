// How GitHub's runner finds commands in a log. Its comparisons skip characters that a collator ignores.
const collator = new Intl.Collator("en");
const visible = (line: string) =>
  Array.from(line)
    .filter((character) => collator.compare(character, "") !== 0)
    .join("");

export function commandsIn(log: string) {
  return log.split(/\r\n|\r|\n/).filter((line) => /^[\s\x85]*::|##(vso)?\[/.test(visible(line)));
}

export function annotationsIn(log: string) {
  return commandsIn(log).map((line) => {
    const [, level, properties, message] = /^::(error|warning) ([^:]*)::(.*)$/s.exec(line) ?? [];
    if (!level) throw new Error(`not an annotation: ${line}`);
    const pairs = properties.split(",").map((pair) => /^(\w+)=(.*)$/s.exec(pair).slice(1).map(decodeURIComponent));
    return { level, ...Object.fromEntries(pairs), message: decodeURIComponent(message) };
  });
}

/** The variables of a step, whether or not these tests run in one. */
export const inActions = (cwd: string) => ({
  GITHUB_ACTIONS: "true",
  GITHUB_WORKSPACE: cwd,
  GITHUB_STEP_SUMMARY: `${cwd}/summary.md`,
});

export const outsideActions = { GITHUB_ACTIONS: "", GITHUB_STEP_SUMMARY: "" };
