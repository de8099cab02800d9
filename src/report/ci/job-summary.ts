import type { Results } from "../../model/class-results.ts";
import { WORDS } from "../../words/words.ts";
import { selfTestBlocks } from "../self-test.ts";
import type { StudentView } from "../student-view.ts";
import { summaryBlocks } from "../summary.ts";
import { renderMarkdown } from "../text/markdown.ts";

/** GitHub refuses the whole of a step's summary past this. */
const MAX_BYTES = 1 << 20;
/** A larger class is summed up by cause. */
const MAX_STUDENT_ROWS = 2000;
const CUT_MARK = "\n\n…\n";

export function renderClassSummary(results: Results): string {
  const { name, locale } = results.assignment;
  return renderMarkdown(name, summaryBlocks(results, MAX_STUDENT_ROWS), WORDS[locale]);
}

export function renderSelfTestSummary(view: StudentView): string {
  const { name, locale } = view.assignment;
  const { runs, advice, total } = selfTestBlocks(view);
  return renderMarkdown(name, [...total, ...advice, ...runs], WORDS[locale]);
}

/** As many whole lines as fit beside what the step has written already. */
export function fitSummary(markdown: string, usedBytes: number): string {
  const bytes = Buffer.from(usedBytes > 0 ? `\n${markdown}` : markdown);
  if (usedBytes + bytes.length <= MAX_BYTES) return bytes.toString();
  const room = MAX_BYTES - usedBytes - Buffer.byteLength(CUT_MARK);
  return room > 0 ? bytes.toString("utf8", 0, Math.max(0, bytes.lastIndexOf("\n", room))) + CUT_MARK : "";
}
