// The one place where results become fit for a student. Fields are picked by name and never spread,
// so that a field added to the results stays out until someone decides that it is safe.
import type { Assignment, Fixture, Group, Locale } from "../model/assignment.ts";
import type { Results } from "../model/class-results.ts";
import type { LiteralCase } from "../model/literal.ts";
import type { Limits } from "../model/program.ts";
import type {
  Adjustment,
  BenchmarkPoint,
  CaseResult,
  HoldCause,
  StudentDetail,
  StudentResult,
} from "../model/results.ts";
import { median } from "../util/median.ts";
import { sumOf } from "../util/sum.ts";

/** A hidden maze has a number in place of its name, and no fault, note or parts. */
export interface CaseView
  extends Pick<CaseResult, "group" | "verdict" | "fault" | "note" | "parts" | "literal" | "pointsOnly"> {
  readonly maze: string | number;
  readonly points: number;
  readonly maxPoints: number;
  /** A pass that earned nothing, because it needed no search. */
  readonly unearned: boolean;
}

export interface StudentView extends Pick<StudentResult, "id" | "name" | "status" | "score" | "maxScore" | "language"> {
  readonly assignment: { readonly name: string; readonly locale: Locale; readonly limits: Limits };
  readonly cases: readonly CaseView[];
  readonly adjustments: readonly Adjustment[];
  readonly handMarks?: StudentResult["handMarks"];
  readonly comments?: StudentResult["comments"];
  /** Why the student is held. The subject is given only if it is a name that the student's own code asks for. */
  readonly hold: { readonly kind: HoldCause["kind"]; readonly subject: string; readonly onlyHidden: boolean } | null;
  readonly detail: StudentDetail | null;
  readonly benchmark: Readonly<Record<"yours" | "median" | "reference", readonly BenchmarkPoint[]>>;
}

/** With points alone, every way to fail a run looks the same. */
export function shownVerdict({ verdict, pointsOnly }: CaseResult): CaseResult["verdict"] {
  return pointsOnly && verdict !== "pass" && verdict !== "compile-error" ? "wrong-answer" : verdict;
}

function viewCases(cases: readonly CaseResult[]): CaseView[] {
  let hiddenSoFar = 0;
  return cases.map((outcome) => {
    const { fixture, group, hidden, fault, note, parts, shortcut, points, maxPoints, literal, pointsOnly } = outcome;
    const verdict = shownVerdict(outcome);
    const unearned = verdict === "pass" && shortcut === true && points === 0 && maxPoints > 0;
    return hidden
      ? { maze: ++hiddenSoFar, group, verdict, fault: null, points, maxPoints, unearned, literal, pointsOnly }
      : { maze: fixture, group, verdict, fault, note, parts, points, maxPoints, unearned, literal };
  });
}

function viewDetail(detail: StudentDetail, cases: readonly CaseResult[]): StudentDetail {
  const { accommodations, compileError, source, dialect, diagnosis, limits, isHardCoded, codeFindings } = detail;
  const hidden = new Set<string | null>(cases.filter((outcome) => outcome.hidden).map(({ fixture }) => fixture));
  const evidence = detail.evidence.filter(({ fixture }) => !hidden.has(fixture));
  const literalEvidence = detail.literalEvidence?.filter(({ fixture }) => !hidden.has(fixture));
  const smallest = diagnosis?.smallest && !hidden.has(diagnosis.smallest.fixture) ? diagnosis.smallest : null;
  const diagnosed = diagnosis && {
    bug: diagnosis.bug,
    crash: diagnosis.crash,
    smallest,
    withoutRing: diagnosis.withoutRing,
  };
  return {
    accommodations,
    compileError,
    source,
    dialect,
    evidence,
    literalEvidence,
    diagnosis: diagnosed,
    limits,
    isHardCoded,
    codeFindings,
  };
}

function subjectOf(cause: HoldCause): string {
  if (cause.kind === "several-programs")
    return cause.programs
      .map(({ main }) => main)
      .sort()
      .join(", ");
  const isOwn =
    cause.kind === "missing-library" || cause.kind === "unknown-language" || cause.kind === "other-toolchain";
  return isOwn ? cause.subject : "";
}

function viewHold(cause: HoldCause, cases: readonly CaseResult[]): StudentView["hold"] {
  const failed = cases.filter(
    ({ verdict, fixture }) => verdict !== "pass" && (!("fixtures" in cause) || cause.fixtures.includes(fixture)),
  );
  const onlyHidden =
    cause.kind !== "ignores-input" &&
    cause.kind !== "other-input" &&
    failed.length > 0 &&
    failed.every(({ hidden }) => hidden);
  return { kind: cause.kind, subject: subjectOf(cause), onlyHidden };
}

function classMedian(students: readonly StudentResult[]): BenchmarkPoint[] {
  const points = students.flatMap(({ benchmark }) => benchmark);
  return [...new Set(points.map(({ size }) => size))]
    .sort((a, b) => a - b)
    .map((size) => {
      const atSize = points.filter((point) => point.size === size);
      return {
        size,
        cpuMs: median(atSize.map(({ cpuMs }) => cpuMs))!,
        memoryKb: median(atSize.flatMap(({ memoryKb }) => memoryKb ?? [])),
        runs: sumOf(atSize, ({ runs }) => runs),
      };
    });
}

export function studentViewer(
  results: Pick<Results, "students" | "reference"> & Pick<StudentView, "assignment">,
): (student: StudentResult, detail: StudentDetail | null) => StudentView {
  const { name, locale, limits } = results.assignment;
  const medians = classMedian(results.students);
  return (student, detail) => ({
    assignment: { name, locale, limits },
    id: student.id,
    name: student.name,
    status: student.status,
    score: student.score,
    maxScore: student.maxScore,
    language: student.language,
    cases: viewCases(student.cases),
    adjustments: student.adjustments,
    handMarks: student.handMarks,
    comments: student.comments,
    hold: student.hold && viewHold(student.hold.cause, student.cases),
    detail: detail && viewDetail(detail, student.cases),
    benchmark: { yours: student.benchmark, median: medians, reference: results.reference },
  });
}

/** The assignment as students may have it: no hidden group, and nothing about the class. */
export interface AssignmentView
  extends Omit<Assignment, "configFile" | "groups" | "mains" | "benchmark" | "course" | "savedOutputs" | "starter"> {
  readonly groups: readonly (Pick<Group, "name" | "points" | "args"> & {
    readonly fixtures: readonly Omit<Fixture, "file">[];
  })[];
  readonly literalGroups: readonly (Pick<Group, "name" | "points" | "args" | "checker" | "checkerArgs"> & {
    readonly cases: readonly Omit<LiteralCase, "files" | "hidden">[];
  })[];
  /** Of all the hidden groups together; null if there are none. */
  readonly hiddenPoints: number | null;
}

export function viewAssignment(assignment: Assignment): AssignmentView {
  const { name, locale, rules, layouts, infersInput, deductions, limits, output, rubric, encoding, build } = assignment;
  const secret = assignment.groups.filter(({ hidden }) => hidden);
  const groups = assignment.groups
    .filter(({ hidden, cases }) => !hidden && !cases)
    .map((group) => ({
      name: group.name,
      args: group.args,
      points: group.points,
      fixtures: group.fixtures.map((fixture) => ({ name: fixture.name, maze: fixture.maze, weight: fixture.weight })),
    }));
  const literalGroups = assignment.groups
    .filter(({ hidden, cases }) => !hidden && cases)
    .map((group) => ({
      name: group.name,
      points: group.points,
      args: group.args,
      checker: group.checker,
      checkerArgs: group.checkerArgs,
      cases: group
        .cases!.filter(({ hidden }) => !hidden)
        .map((item) => ({ name: item.name, input: item.input, answer: item.answer, weight: item.weight })),
    }));
  const hiddenPoints = secret.length > 0 ? sumOf(secret, ({ points }) => points) : null;
  return {
    name,
    locale,
    rules,
    layouts,
    infersInput,
    deductions,
    codeRules: assignment.codeRules,
    limits,
    output,
    rubric,
    encoding,
    build,
    provided: assignment.provided,
    groups,
    literalGroups,
    hiddenPoints,
  };
}
