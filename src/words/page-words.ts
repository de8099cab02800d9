// The catalogues that the kit's page uses. Importing `WORDS` would bundle all the others with it.
import type { Locale } from "../model/assignment.ts";
import { answer, kit, program, report } from "./en/index.ts";
import * as chinese from "./zh-CN/index.ts";
import type { Words } from "./words.ts";

export type PageWords = Pick<Words, "answer" | "kit" | "program" | "report">;

export const PAGE_WORDS: Readonly<Record<Locale, PageWords>> = {
  en: { answer, kit, program, report },
  "zh-CN": { answer: chinese.answer, kit: chinese.kit, program: chinese.program, report: chinese.report },
};
