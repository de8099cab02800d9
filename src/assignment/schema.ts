// The one description of the config: ajv checks against it, the `Config` type comes from it, and editors read it.
import { CODE_RULES_SCHEMA } from "./code-rules-schema.ts";
import type { FromSchema } from "json-schema-to-ts";
import { FAMILIES } from "../maze/generate.ts";
import { MAX_CELLS } from "../maze/maze.ts";
import { LOCALES, SHOWN } from "../model/assignment.ts";
import { DOORS } from "../model/layout.ts";
import { goal, output, rules } from "./rules-schema.ts";
import { text, label, flag, share, percent, amount, whole, words, section, oneOrMore } from "./schema-parts.ts";

export const CONFIG_VERSION = 1;
export const EXIT_KINDS = ["corner", "random", "border"] as const;
export const MAX_GENERATED = 1000;

const commandWords = (description: string) =>
  ({
    type: "array",
    items: { type: ["string", "number"], pattern: "^[^\\x00-\\x1f]*$", description: "One argument, on one line." },
    description,
  }) as const;
const fileName = (description: string) => ({ type: "string", pattern: "^[^/\\\\.][^/\\\\]*$", description }) as const;

const layout = {
  ...section('A template such as "{rows} {cols}\\n{grid}\\n{entry} {exit}\\n", a list of them, auto, or built-in.', {
    template: text('The input, such as "{rows} {cols}\\n{grid}\\n{entry} {exit}\\n".'),
    base: { enum: [0, 1], description: "The number of the first row and column. Default 0." },
    ring: flag("Put a ring of walls round the maze."),
    file: text("The path by which programs open the maze, such as maze.txt: the maze is also written there."),
    typed: text('Standard input for programs that read the maze from a file, such as "1\\n{entry} {exit}\\n".'),
    wall: label("The wall symbol in the input, if not that of the rules."),
    open: label("The open symbol in the input, if not that of the rules."),
    entryMark: label("What stands in the entry's cell, such as A."),
    exitMark: label("What stands in the exit's cell, such as B."),
    fit: flag("Replace each maze that the layout cannot express with one that it can."),
    size: label("The only size that programs take, such as 10 or 9x15."),
    square: flag("Programs take only square mazes."),
    doors: { enum: DOORS, description: "The maze is walled in, and its ends are the gaps in these two sides." },
    argument: flag("Also name a file that holds the maze as the program's argument."),
    answerFile: fileName("A file name with no folder, such as path.txt: the answer is read from it if it is written."),
  }),
  type: ["string", "object"],
  required: ["template"],
} as const;

const generated = {
  ...section("Mazes to generate, as in { family: loops, size: 12, count: 3 }.", {
    family: { enum: FAMILIES, description: "The kind of maze, such as simple." },
    size: label("The side of a square maze, such as 12, or rows by columns, such as 9x15."),
    count: whole(1, MAX_GENERATED, "How many. Default 1."),
    exit: { enum: EXIT_KINDS, description: "Corner to corner, two random cells, or any border cell." },
    goal,
    weight: share("Each maze's share of the group's points. Default 1."),
  }),
  required: ["family", "size"],
} as const;

const group = section("A group of mazes, as in { name: basics, points: 40, fixtures: [fixtures/*.yaml] }.", {
  name: label("Shown in reports."),
  points: share("Shared among the group's mazes."),
  hidden: flag("Keep these mazes, and all output on them, from students."),
  fixtures: oneOrMore(text("Maze files: paths or globs, relative to this file."), ["string", "array"]),
  generate: oneOrMore(generated, ["object", "array"]),
  cases: oneOrMore(text("Input files, each with its .ans or .out: paths, folders or globs."), ["string", "array"]),
  checker: text("A source file or folder that judges the output on each of the cases."),
  checkerArgs: commandWords("More arguments for the checker, or flags for the comparison, such as [case_sensitive]."),
  args: commandWords("The program's arguments in this group, in place of the config's."),
  show: { enum: SHOWN, description: "What students see of a hidden group. Default verdict." },
  adapt: flag("Change the mazes that do not suit the rules: too many routes to list, or none under a set of moves."),
  weights: { type: "object", additionalProperties: share("Default 1."), description: "Shares, by maze name." },
});

const language = {
  ...section("A language to add, or to use in place of the built-in one of that name.", {
    name: text("Such as go."),
    extensions: {
      ...words("Such as [.go]."),
      items: { type: "string", pattern: "^\\.", description: "An extension with its dot, such as .go." },
    },
    compile: words("The command, word by word. Words may hold {sources}, {main} and {build}."),
    run: words('The command, word by word, such as ["{build}/main"].'),
  }),
  required: ["name", "extensions", "run"],
} as const;

const late = {
  ...section("The penalty for late work.", {
    deadline: {
      type: "string",
      pattern: "^\\d{4}-\\d\\d?-\\d\\d?[ T]\\d\\d?:\\d\\d(:\\d\\d)?$",
      description: "A local date and time, such as 2027-03-01 23:59.",
    },
    timeZone: text("An IANA name, such as Asia/Shanghai."),
    percentPerDay: { ...share("Of full marks, for each day begun. Default 10."), maximum: 100 },
    maxPercent: { ...share("The most that is deducted. Default 100."), maximum: 100 },
    graceMinutes: share("Default 0."),
    appliedBy: { enum: ["grader", "lms"], description: "By default the LMS for a Canvas download, else the grader." },
  }),
  required: ["deadline", "timeZone"],
} as const;

export const CONFIG_SCHEMA = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "grader.config.yaml",
  ...section("An assignment for grade.", {
    version: { enum: [CONFIG_VERSION], description: "The version of this format." },
    name: label("Shown in reports."),
    locale: { enum: LOCALES, description: "The language of reports. Default en." },
    rules,
    input: oneOrMore(layout, ["string", "object", "array"]),
    deductions: section("The percentage of its mark that a program loses for each limit. Default 0.", {
      builtIn: percent("Its maze is written into its source."),
      random: percent("It draws its own maze."),
      fixedSize: percent("It reads no size, or takes only square mazes."),
      fixedEnds: percent("It reads no entry or exit."),
      otherInput: percent("It reads another layout than the config's."),
    }),
    codeRules: CODE_RULES_SCHEMA,
    limits: section("For each run of a program.", {
      cpuSeconds: amount(600, "Default 1."),
      memoryMb: whole(16, 65_536, "Default 256."),
      outputMb: amount(256, "On top of an allowance that grows with the maze. Default 1."),
      processes: whole(1, 4096, "Processes and threads. Default 32."),
      compileSeconds: amount(3600, "Default 30."),
    }),
    groups: {
      type: "array",
      minItems: 1,
      items: group,
      description: "The mazes, as in [{ name: basics, points: 100, fixtures: [fixtures/*.yaml] }].",
    },
    visibleSeed: label("The public seed of visible generated mazes."),
    hiddenSeed: {
      type: "string",
      pattern: "^(env|[0-9a-fA-F]{32,})$",
      description: "32 random hex digits in quotes, or env. GRADE_HIDDEN_SEED, if set, takes their place.",
    },
    output,
    rubric: {
      ...section("Shares of each maze's points. Without it the path earns them all.", {
        path: amount(1_000_000, "For a right route, or a true no path, such as 70."),
        maze: share("For printing the maze."),
        length: share("For stating the length."),
        drawing: share("For drawing the route on the maze."),
      }),
      required: ["path"],
    },
    encoding: text("Of programs' output, such as gbk. By default it is detected."),
    savedOutputs: flag("Mark files of saved output when no program is handed in. Default false."),
    strict: flag("Build as a plain Linux toolchain would, with no accommodations."),
    languages: { type: "array", items: language, description: "More languages." },
    provided: text("A folder of the staff's files, copied over each submission."),
    main: text("The provided file that starts the program."),
    args: commandWords('The arguments of the program, such as [-i, "{file}"].'),
    mains: {
      type: "object",
      additionalProperties: text("A path in the submission."),
      description: "The file that holds main, by student id.",
    },
    benchmark: {
      ...section("Timing on square mazes of growing size, or false for none.", {
        sizes: {
          type: "array",
          maxItems: 20,
          items: whole(2, Math.sqrt(MAX_CELLS), "A side."),
          description: "Default [20, 50, 100].",
        },
        repeats: whole(1, 100, "Runs on each maze. Default 1."),
      }),
      type: ["object", "boolean"],
    },
    similarity: flag("List pairs of similar submissions. Default true."),
    handMarked: {
      type: "array",
      items: {
        ...section("An item, as in { name: Lab report, points: 20 }.", {
          name: label("Shown in reports."),
          points: amount(1_000_000, "Added to the full marks."),
        }),
        required: ["name", "points"],
      },
      description: "Parts of the mark that a TA gives in grade review.",
    },
    starter: text("The file or folder of code given to students, which similarity ignores."),
    roster: text("The class list, or the LMS's grade sheet."),
    overrides: text("The table of extensions and adjusted marks. Default overrides.csv, if there is one."),
    late,
  }),
  required: ["groups"],
} as const;

export type Config = FromSchema<typeof CONFIG_SCHEMA>;
export type GroupConfig = FromSchema<typeof group>;
export type LayoutConfig = FromSchema<typeof layout>;
