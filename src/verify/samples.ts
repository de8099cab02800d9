// Grades sample submissions as a class, and compares each result with what the sample declares.
import { testPlanOf } from "../assignment/test-plan.ts";
import type { Executor } from "../execution/executor.ts";
import { gradeClass } from "../grading/class.ts";
import type { Assignment } from "../model/assignment.ts";
import type { CaseResult, StudentResult } from "../model/results.ts";
import type { Submission } from "../model/submission.ts";
import { decodeText } from "../util/decode.ts";
import { type Declaration, DECLARATION_FILE, parseDeclaration } from "./declaration.ts";
import { join, posix } from "node:path";

export interface Sample {
  readonly submission: Submission;
  readonly declaration: Declaration;
}

/** Both sides are in the words of expected.yaml. */
export interface Mismatch {
  readonly key: keyof Declaration;
  readonly declared: string;
  readonly found: string;
}

export interface SampleCheck {
  readonly result: StudentResult;
  readonly mismatches: readonly Mismatch[];
}

/** Null if the submission has none. `folder` is the samples', for messages. */
export async function declarationOf({ id, load }: Submission, folder: string): Promise<Declaration | null> {
  const contents = await load?.();
  const files = contents?.kind === "files" ? contents.files : [];
  // Notepad adds .txt, and .yml is as common as .yaml.
  const file = files.find(({ path }) => /^expected\.ya?ml(\.txt)?$/i.test(posix.basename(path)));
  if (!file) return null;
  return parseDeclaration(decodeText(file.bytes).replace(/\r\n?/g, "\n"), join(folder, id, DECLARATION_FILE));
}

/** Such as `pass ×20, jump ×6`. */
function tally(cases: readonly Pick<CaseResult, "verdict" | "fault">[]): string {
  const outcomes = cases.map(({ verdict, fault }) => fault ?? verdict);
  return [...new Set(outcomes)].map((one) => `${one} ×${outcomes.filter((other) => other === one).length}`).join(", ");
}

const listed = (words: readonly string[] | undefined): string | undefined =>
  words && `[${words.toSorted().join(", ")}]`;

export function mismatchesOf(declared: Declaration, { cases, score, bug }: StudentResult): Mismatch[] {
  const isDeclared = ({ verdict, fault }: CaseResult): boolean =>
    verdict === declared.verdict && fault === (declared.fault ?? fault);
  const isAllowed = (one: CaseResult): boolean =>
    isDeclared(one) ||
    one.verdict === "pass" ||
    declared.also.includes(one.verdict) ||
    declared.also.includes(one.fault ?? "");
  const outcome = declared.fault ?? declared.verdict;
  const comparisons: [keyof Declaration, string | undefined, string | undefined][] = [
    [
      declared.fault ? "fault" : "verdict",
      outcome,
      cases.some(isDeclared) && cases.every(isAllowed) ? outcome : tally(cases),
    ],
    ["mazes", listed(declared.mazes), listed(cases.filter(isDeclared).map(({ fixture }) => fixture))],
    ["score", declared.score?.toString(), score?.toString()],
    ["bug", declared.bug, bug?.kind],
    ["directions", listed(declared.directions), bug?.kind === "missing-direction" ? listed(bug.directions) : undefined],
  ];
  return comparisons.flatMap(([key, wanted, found = "none"]) =>
    wanted === undefined || wanted === found ? [] : [{ key, declared: wanted, found }],
  );
}

export async function checkSamples(
  samples: readonly Sample[],
  assignment: Assignment,
  executor: Executor,
  onGraded: () => void,
): Promise<SampleCheck[]> {
  const students = samples.map(({ submission }) => ({ ...submission, folder: submission.id }));
  const graded = await gradeClass(
    students,
    assignment,
    testPlanOf(assignment, { diagnosis: true }),
    executor,
    onGraded,
  );
  return graded.map(({ result }, at) => ({ result, mismatches: mismatchesOf(samples[at]!.declaration, result) }));
}
