// Judges a whole submission. For each output, read/findings.ts finds what is in the text, read/choose.ts picks the
// `Answer`, and check/answer.ts checks it. dialect.ts and across-outputs.ts add what only all the outputs can show.
import type { Maze, Path } from "../maze/maze.ts";
import { inferNumbering } from "./dialect.ts";
import { completeFormat, judgeExactly } from "./exact.ts";
import { judgeNumbers } from "./numbers.ts";
import { choose } from "./read/choose.ts";
import { find, type Findings } from "./read/findings.ts";
import {
  discountFixedOutput,
  failBothAnswers,
  discountVisits,
  holdUnknownEndings,
  usualMarks,
  withoutConstantThirds,
  withoutLegends,
} from "./across-outputs.ts";
import type { Attempt, Dialect, Judgement, JudgeOptions, Reading } from "../model/judgement.ts";
import { mayHideAnswer } from "./read/unread.ts";
import { partsOf, rule, ruleOnEmptyRoute, type Ruling } from "./verdict.ts";

/** Votes for the program's usual form. A flawed drawing counts little, since it may be only a picture of the search. */
const VOTES = { legal: 2, flawedText: 1, flawedDrawing: 0.1 };

function usualForm(rulings: readonly Ruling[]): Dialect["form"] {
  const weights = new Map<Dialect["form"], number>([[null, 0]]);
  for (const { form, flaw } of rulings.flatMap(({ candidate }) => candidate ?? [])) {
    const flawed = form === "drawing" ? VOTES.flawedDrawing : VOTES.flawedText;
    weights.set(form, (weights.get(form) ?? 0) + (flaw ? flawed : VOTES.legal));
  }
  return [...weights].reduce((a, b) => (b[1] > a[1] ? b : a))[0];
}

function judgeRoutes(attempts: readonly Attempt[], found: readonly Findings[], options: JudgeOptions): Reading {
  const first = inferNumbering(found, options);
  const drawn = found.filter(
    ({ drawings }, at) =>
      drawings.line >= 0 &&
      first.rulings[at]!.judgement.form !== "no-path" &&
      (options.parts || first.rulings[at]!.judgement.form === "drawing"),
  );
  const marks = usualMarks(drawn);
  const conventions = { ...first.conventions, marks };
  const outputs = withoutLegends(withoutConstantThirds(found, first.rulings), first.rulings);
  const reread = first.rulings.map((ruling, at) => {
    const mayChange =
      outputs[at] !== found[at] || (marks.size > 0 && (ruling.candidate?.form ?? "drawing") === "drawing");
    return mayChange ? rule(outputs[at]!, conventions) : ruling;
  });

  const dialect: Dialect = { ...conventions.numbering, form: options.pinned?.form ?? usualForm(reread) };
  const discounted = discountFixedOutput(attempts, discountVisits(outputs, reread, dialect.form, conventions));
  const judgements = holdUnknownEndings(found, failBothAnswers(found, discounted)).map((ruled, at): Judgement => {
    const findings = outputs[at]!;
    const ruling =
      (ruled.candidate ? null : ruleOnEmptyRoute(findings, dialect.form === "moves" || dialect.omitsEntry)) ?? ruled;
    const failed = ruling.judgement.verdict !== "pass";
    return {
      ...ruling.judgement,
      truncated: failed && findings.truncated,
      echoesMaze: failed && findings.drawings.echoesMaze,
      unread: ruling.judgement.fault === "no-answer" && mayHideAnswer(findings),
      ...(options.parts && { parts: partsOf(findings, ruling, conventions) }),
    };
  });
  return { dialect, judgements };
}

/** Maze files may state their own rules, so one program may owe routes on some mazes and numbers on others. */
function judgeGenerously(attempts: readonly Attempt[], found: readonly Findings[], options: JudgeOptions): Reading {
  const numbered = found.filter(({ maze }) => maze.answer);
  if (numbered.length === 0) return judgeRoutes(attempts, found, options);
  const numbers = judgeNumbers(numbered, options);
  if (numbered.length === found.length) return numbers;
  const owesRoute = ({ maze }: Pick<Attempt, "maze">): boolean => !maze.answer;
  const routes = judgeRoutes(attempts.filter(owesRoute), found.filter(owesRoute), options);
  const [ofRoutes, ofNumbers] = [[...routes.judgements], [...numbers.judgements]];
  return { dialect: routes.dialect, judgements: found.map((one) => (owesRoute(one) ? ofRoutes : ofNumbers).shift()!) };
}

/** Judges all of one program's outputs in the one dialect that fits them best. */
export function judgeSubmission(attempts: readonly Attempt[], options: JudgeOptions = {}): Reading {
  const found = attempts.map(({ maze, output }) => find(maze, output, options));
  const { exact, base, ...pinned } = options.pinned ?? {};
  if (!exact) return judgeGenerously(attempts, found, options);
  // A route that is counted from the wrong base is a right route in the wrong format.
  const generous = judgeGenerously(attempts, found, { ...options, pinned });
  const routesIn = (at: number): Path[] => {
    const { path } = generous.judgements[at]!;
    if (!path || found[at]!.maze.goal !== "all") return path ? [path] : [];
    const answer = choose(found[at]!, { numbering: generous.dialect, form: undefined, marks: new Set() });
    const paths = answer.kind === "routes" ? answer.routes.map((route) => route.path) : [path];
    return [...new Map(paths.map((one) => [String(one), one])).values()];
  };
  return judgeExactly(attempts, completeFormat(exact, base), generous, routesIn);
}

export function judge(maze: Maze, output: string, options?: JudgeOptions): Judgement {
  return judgeSubmission([{ maze, output }], options).judgements[0]!;
}
