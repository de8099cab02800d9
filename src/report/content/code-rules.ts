import { type CodeFinding, type CodeRule, isPractice } from "../../model/code-rules.ts";
import type { PageWords } from "../../words/page-words.ts";
import { decimal } from "../../words/phrases.ts";
import { type Block, section, text } from "./blocks.ts";
import { placeOf, sourceLine } from "./program.ts";

function listed(forbidden: readonly string[], { answer, codeRules }: PageWords): string {
  return answer.list(forbidden.map((name) => (isPractice(name) ? codeRules.practice[name] : name)));
}

/** The name of a deduction. */
export function brokenRule(forbidden: readonly string[], words: PageWords): string {
  return words.codeRules.broken(listed(forbidden, words));
}

/** For the kit. */
export function codeRuleSentences(rules: readonly CodeRule[], words: PageWords): string[] {
  return rules.map(({ forbid, percent }) => words.codeRules.rule(listed(forbid, words), decimal(percent)));
}

export function explainFindings(findings: readonly CodeFinding[] | undefined, { codeRules }: PageWords): Block | null {
  const blocks = (findings ?? []).flatMap(({ forbidden, subject = "", ...place }) => [
    text(isPractice(forbidden) ? codeRules.finding[forbidden](subject) : codeRules.library(forbidden)),
    sourceLine(placeOf(place), place),
  ]);
  return section(codeRules.title, blocks);
}
