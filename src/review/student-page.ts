// All that the page shows of one student, from their record.
import { candidateMains } from "../languages/choose/entry.ts";
import { isCode } from "../languages/recover/code-names.ts";
import { templateOf } from "../model/layout.ts";
import type { SourceFile } from "../model/program.ts";
import type { Evidence } from "../model/results.ts";
import { isStale, withoutMarks } from "./actions.ts";
import type { StudentPage } from "./protocol.ts";
import { type OpenClass, resultWith, studentIn } from "./session.ts";

const USUAL_LAYOUT = { template: "{rows} {cols}\n{grid}\n{entry} {exit}\n", base: 0, ring: false } as const;

/** Evidence keeps some lines on each side of the answer, so a longer output may have been cut. */
const SURELY_WHOLE_LINES = 8;
const mayBeCut = ({ firstLine, lines }: Evidence["output"]): boolean =>
  firstLine > 1 || lines.length > SURELY_WHOLE_LINES;

const isText = ({ path, bytes }: SourceFile): boolean => isCode(path) || !bytes.includes(0);

export async function studentPage(open: OpenClass, id: string): Promise<StudentPage> {
  const { assignment, decisions, limits } = open;
  const student = studentIn(open, id);
  const { record, result, row } = student;
  const [files, detail, rows] = [await record.files(), record.detail(), decisions.rowsOf(id)];
  const likely = [record.choice?.main, result.compileError?.location?.file, ...candidateMains(files, assignment.build)];
  const paths = files.filter(isText).map(({ path }) => path);
  const ordered = [
    ...new Set([...likely.filter((path) => paths.includes(path!)), ...paths.filter(isCode), ...paths]),
  ] as string[];
  const cause = result.hold?.cause;
  const evidence = [...(detail?.evidence ?? []), ...(detail?.literalEvidence ?? [])].find(
    ({ fixture }) => !cause || !("fixtures" in cause) || cause.fixtures.includes(fixture!),
  );
  const layout = detail?.source?.kind === "input" ? detail.source.layout : assignment.layouts[0];
  return {
    row,
    result,
    earned: resultWith(open, student, withoutMarks(rows, result)),
    programMax: limits.maxScore,
    decisions: rows.map((fields) => ({ ...fields, isStale: isStale(fields, result) })),
    files: ordered,
    mains: ordered.filter((path) => likely.includes(path) || (isCode(path) && !/\.h(h|pp|xx)?$/i.test(path))),
    choice: record.choice ?? {},
    layout: layout
      ? { template: templateOf(layout.parts), base: layout.base, ring: layout.ring, file: layout.file }
      : USUAL_LAYOUT,
    run:
      evidence && !result.compileError
        ? { evidence, dialect: detail!.dialect, isCut: mayBeCut(evidence.output) }
        : null,
    reusable: { feedback: decisions.valuesOf("feedback"), reason: decisions.valuesOf("reason") },
  };
}
