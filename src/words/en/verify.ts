import { count } from "../phrases.ts";

/** `grade verify`. */
export const verify = {
  reference: "The reference",
  layout: (number: number, template: string): string => `layout ${number}, ${template}`,
  builtIn: (maze: string): string => `with ${maze} built in`,
  passes: (passed: number, total: number): string => `passes ${passed} of ${count(total, "maze")}`,
  unreadable: (readError: string): string => `The input cannot be read: ${readError}.`,
  nothingSwapped: "No other maze could be swapped in for this one, so a student who uses it would be left ungraded.",
  samples: "Samples",
  noSamples: "No samples were checked. Name a folder of them, as in: grade verify samples/",
  asDeclared: "as declared",
  mismatch: (key: string, declared: string, found: string): string => `${key}: declared ${declared}, got ${found}`,
  bugs: "Classic bugs",
  caught: (caught: number, tried: number): string =>
    `The mazes catch ${caught} of the ${count(tried, "bug")} that apply.`,
  survives: (bug: string): string => `Survives: ${bug}`,
  always: "A program with this bug passes every maze.",
  partly: "Some programs with this bug pass every maze, depending on its form or on their order of directions.",
  addMaze: "To catch it, save this as a maze file and add it to a group:",
  walkEarns: (percent: number, limit: number): string =>
    `A walk that never backtracks earns up to ${percent}% of the marks. The limit is ${limit}%.`,
  walkAdvice:
    "Add mazes with dead ends, as by generate: { family: forks, size: 12, count: 4 }, or give less weight to mazes with no route. A built-in maze needs to be larger.",
  overruled: ({
    key,
    value,
    files,
  }: {
    key: string;
    value: string | number | boolean;
    files: readonly string[];
  }): string =>
    `The config's rule "${key}: ${value}" is overruled by ${count(files.length, "maze file")}, such as ${files[0]}. ` +
    (key === "wall"
      ? "To follow the config, rename wall to gridWall in each."
      : `To follow the config, delete the line "${key}:" from each.`),
  sound: "The assignment passes every check.",
  problems: (problems: number): string => `${count(problems, "problem")} to fix before release.`,
  referenceFails: (error: string): string => `the reference, which is in C, did not compile: ${error}`,
};
