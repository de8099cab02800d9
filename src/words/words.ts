// Each language is a catalogue of strings and functions. The others are typed as the English one,
// so a missing phrase is a compile error.
import type { Locale } from "../model/assignment.ts";
import { answer } from "./en/answer.ts";
import { kit } from "./en/kit.ts";
import { program } from "./en/program.ts";
import { report } from "./en/report.ts";
import { staff } from "./en/staff.ts";
import { verify } from "./en/verify.ts";
import { answer as answerZh } from "./zh-CN/answer.ts";
import { kit as kitZh } from "./zh-CN/kit.ts";
import { program as programZh } from "./zh-CN/program.ts";
import { report as reportZh } from "./zh-CN/report.ts";
import { staff as staffZh } from "./zh-CN/staff.ts";
import { verify as verifyZh } from "./zh-CN/verify.ts";

const english = { answer, program, report, staff, kit, verify };

export type Words = typeof english;

export const WORDS: Readonly<Record<Locale, Words>> = {
  en: english,
  "zh-CN": { answer: answerZh, program: programZh, report: reportZh, staff: staffZh, kit: kitZh, verify: verifyZh },
};
