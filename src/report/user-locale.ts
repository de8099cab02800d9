import { parseArgs } from "node:util";
import type { Locale } from "../model/assignment.ts";

function systemLanguage(): string | undefined {
  // Intl is slow to start, and elsewhere it reads these same variables.
  if (process.platform === "win32") return new Intl.Collator().resolvedOptions().locale;
  return process.env.LC_ALL || process.env.LC_MESSAGES || process.env.LANG;
}

/** The language of help and errors: `--locale`, else the system's. It is needed before the command is parsed. */
export function userLocale(): Locale {
  const { locale } = parseArgs({ options: { locale: { type: "string" } }, strict: false }).values;
  return /^zh/i.test(String(locale ?? systemLanguage())) ? "zh-CN" : "en";
}
