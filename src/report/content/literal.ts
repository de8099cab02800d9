import type { LiteralEvidence } from "../../model/literal.ts";
import type { Words } from "../../words/words.ts";
import { type Block, code, present, quiet, text } from "./blocks.ts";

/** What happened in one run on a literal case: the reason, then the output beside the input and the answer. */
export function explainLiteralRun(run: LiteralEvidence, words: Words): Block[] {
  const { answer, cases } = words;
  const { verdict, ending, note, difference, checkerMessage, args } = run;
  const quoted = (token: string | null): string => (token === null ? cases.endOfOutput : JSON.stringify(token));
  const title = answer.sentence(answer.verdict[verdict].title);
  const reason = difference && cases.differs(difference.line, quoted(difference.expected), quoted(difference.found));
  const printed = present(
    run.output.lines.some((line) => line.trim())
      ? { kind: "code", title: answer.output, ...run.output, markedLine: difference?.line }
      : quiet(answer.noOutput),
    run.stderr.trim() !== "" && code(answer.stderr, run.stderr),
  );
  const given = present(
    run.input !== "" && { ...code(answer.input, run.input), copy: true },
    run.answer.trim() !== "" && code(checkerMessage === null ? cases.expected : cases.answerFile, run.answer),
    args.length > 0 && code(cases.args, args.join(" ")),
  );
  return present(
    text(ending && verdict === "crash" ? answer.ended(ending) : (reason ?? title)),
    note && text(answer.note[note]),
    !!checkerMessage && code(cases.checkerSaid, checkerMessage),
    { kind: "columns", columns: [printed, given] },
  );
}
