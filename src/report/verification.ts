import type { Locale } from "../model/assignment.ts";
import { type Layout, layoutConfigOf } from "../model/layout.ts";
import type { Coverage, Survivor } from "../verify/coverage.ts";
import type { ReferenceCheck } from "../verify/reference.ts";
import type { SampleCheck } from "../verify/samples.ts";
import type { BestWalk } from "../verify/walker.ts";
import { WORDS, type Words } from "../words/words.ts";
import { adviceFor } from "./content/answer.ts";
import { type Block, type CaseLine, code, present, quiet, section, text } from "./content/blocks.ts";
import { describeHold, shortened } from "./content/class.ts";
import { bugAdvice } from "./content/program.ts";
import { renderTerminal } from "./text/terminal.ts";

export interface Verification {
  readonly reference: readonly ReferenceCheck[];
  readonly samples: readonly SampleCheck[];
  /** Both are absent if the assignment has no mazes. */
  readonly coverage?: Coverage;
  readonly walk?: BestWalk;
  readonly hasLiteral?: boolean;
  /** The assignment has the staff's own code or answers, and no sample passes with them. */
  readonly lacksSolution?: boolean;
}

const MAX_MAZES_NAMED = 5;

const failuresOf = ({ cases }: ReferenceCheck) => cases.filter(({ verdict }) => verdict !== "pass");

const earnsTooMuch = ({ percent, limit }: BestWalk): boolean => percent > limit;

export function problemCount({ reference, samples, coverage, walk, lacksSolution = false }: Verification): number {
  const failing = reference.filter((check) => failuresOf(check).length > 0);
  const mismatched = samples.filter(({ mismatches }) => mismatches.length > 0);
  return (
    failing.length +
    mismatched.length +
    (coverage?.survivors.length ?? 0) +
    Number(!!walk && earnsTooMuch(walk)) +
    Number(lacksSolution)
  );
}

function line(name: string, result: string, isGood: boolean): CaseLine {
  return { name: `${isGood ? "✓" : "✗"} ${name}`, tone: isGood ? "good" : "bad", result, points: "" };
}

/** As the config would write it, less the defaults. */
function describeLayout(layout: Layout): string {
  const { template, typed, ...options } = layoutConfigOf(layout);
  const set = Object.entries({ typed: JSON.stringify(typed), ...options }).flatMap(([key, value]) =>
    value ? `${key}: ${value}` : [],
  );
  return [JSON.stringify(template), ...set].join(", ");
}

function referenceLines(check: ReferenceCheck, words: Words): CaseLine[] {
  const { verify, answer, staff } = words;
  const { input, cases, asked, readError } = check;
  const name =
    "builtIn" in input ? verify.builtIn(input.builtIn) : verify.layout(input.number, describeLayout(input.layout));
  const failures = failuresOf(check);
  const named = failures.map((failure) => answer.labelled(failure.fixture, adviceFor(failure, words).title));
  const cause = asked.length === 0 ? verify.nothingSwapped : readError && verify.unreadable(readError);
  const details = cause ? [cause] : shortened(named, MAX_MAZES_NAMED, staff.more);
  return [
    line(verify.passes(cases.length - failures.length, cases.length), name, failures.length === 0),
    ...details.map((result): CaseLine => ({ name: "", tone: "bad", result, points: "" })),
  ];
}

function sampleLine({ result, mismatches }: SampleCheck, words: Words): CaseLine {
  const { verify } = words;
  if (mismatches.length === 0) return line(result.id, verify.asDeclared, true);
  const differences = mismatches.map(({ key, declared, found }) => verify.mismatch(key, declared, found));
  return line(
    result.id,
    [...differences, ...(result.hold ? [describeHold(result.hold, words)] : [])].join("; "),
    false,
  );
}

function explainSurvivor({ bug, partly, suggestedMazes }: Survivor, words: Words): Block[] {
  const { verify } = words;
  const title = verify.survives(bugAdvice(bug, words).title);
  return [
    { kind: "callout", tone: "bad", title, hint: partly ? verify.partly : verify.always },
    ...suggestedMazes.map((file) => code(verify.addMaze, file)),
  ];
}

function explainWalk(walk: BestWalk, { verify }: Words): Block {
  const title = verify.walkEarns(walk.percent, walk.limit);
  return earnsTooMuch(walk) ? { kind: "callout", tone: "bad", title, hint: verify.walkAdvice } : text(title);
}

/** It shows no grid, route or output of the assignment's own mazes, so a CI log may hold it. */
export function renderVerification(verification: Verification, locale: Locale): string {
  const words = WORDS[locale];
  const { verify } = words;
  const { reference, samples, coverage, walk } = verification;
  const problems = problemCount(verification);
  const blocks = present(
    verification.hasLiteral && quiet(words.cases.noReference),
    reference.length > 0 &&
      section(verify.reference, [{ kind: "cases", cases: reference.flatMap((check) => referenceLines(check, words)) }]),
    section(verify.samples, [
      samples.length > 0
        ? { kind: "cases", cases: samples.map((sample) => sampleLine(sample, words)) }
        : quiet(verify.noSamples),
    ]),
    verification.lacksSolution && { kind: "callout", tone: "bad", title: words.cases.needsSample, hint: "" },
    coverage &&
      walk &&
      section(verify.bugs, [
        text(verify.caught(coverage.tried - coverage.survivors.length, coverage.tried)),
        ...coverage.survivors.flatMap((survivor) => explainSurvivor(survivor, words)),
        explainWalk(walk, words),
      ]),
    {
      kind: "callout",
      tone: problems > 0 ? "bad" : "good",
      title: problems > 0 ? verify.problems(problems) : verify.sound,
      hint: "",
    },
  );
  return renderTerminal(blocks, words);
}
