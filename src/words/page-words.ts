// The catalogues that the kit's page uses. Importing `WORDS` would bundle all the others with it.
import type { Locale } from "../model/assignment.ts";
import { answer } from "./en/answer.ts";
import { codeRules } from "./en/code-rules.ts";
import { kit } from "./en/kit.ts";
import { program } from "./en/program.ts";
import { report } from "./en/report.ts";
import type { Words } from "./words.ts";
import { answer as zhAnswer } from "./zh-CN/answer.ts";
import { codeRules as zhCodeRules } from "./zh-CN/code-rules.ts";
import { kit as zhKit } from "./zh-CN/kit.ts";
import { program as zhProgram } from "./zh-CN/program.ts";
import { report as zhReport } from "./zh-CN/report.ts";

export type PageWords = Pick<Words, "answer" | "codeRules" | "kit" | "program" | "report">;

export const PAGE_WORDS: Readonly<Record<Locale, PageWords>> = {
  en: { answer, codeRules, kit, program, report },
  "zh-CN": { answer: zhAnswer, codeRules: zhCodeRules, kit: zhKit, program: zhProgram, report: zhReport },
};
