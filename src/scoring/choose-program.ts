// Of several programs in one submission that could be the answer, each is graded. The mark stands only if they agree.
import type { Assessed } from "../model/judged-run.ts";

export interface AssessedProgram extends Assessed {
  readonly main: string;
}

const passesOf = ({ assessment }: Assessed): number => assessment.cases.filter(isPass).length;
const shareOf = (program: Assessed): number => passesOf(program) / program.assessment.cases.length;
const isPass = ({ verdict }: Assessed["assessment"]["cases"][number]): boolean => verdict === "pass";

/** Equal for programs that would get equal marks, whatever the weights. */
function markKeyOf(program: Assessed): string {
  const { cases, hold, limits, codeFindings = [] } = program.assessment;
  const broken = [...new Set(codeFindings.map(({ forbidden }) => forbidden))].sort();
  const passed = cases.filter(isPass).map(({ fixture, parts }) => [shareOf(program) < 1 && fixture, parts]);
  return JSON.stringify([hold?.kind, limits, broken, [...new Set(passed.map((each) => JSON.stringify(each)))]]);
}

/** `programs` come likeliest first. The best of them is the suggestion if they differ. */
export function chooseProgram(programs: readonly AssessedProgram[], unknownLanguage: string | null): Assessed {
  const first = programs[0]!;
  // What ran may be a draft of the answer that we could not run.
  if (unknownLanguage && programs.every((program) => shareOf(program) < 1 && !program.assessment.hold))
    return {
      ...first,
      assessment: { ...first.assessment, hold: { kind: "unknown-language", subject: unknownLanguage } },
    };
  if (programs.length === 1 || new Set(programs.map(markKeyOf)).size === 1) return first;
  const best = programs.toSorted((a, b) => shareOf(b) - shareOf(a))[0]!;
  const found = programs.map((each) => ({
    main: each.main,
    passed: passesOf(each),
    tried: each.assessment.cases.length,
  }));
  return { ...best, assessment: { ...best.assessment, hold: { kind: "several-programs", programs: found } } };
}
