import type { CodeFinding, CodeRule } from "../model/code-rules.ts";
import type { Charge } from "./deductions.ts";

/** One charge for each rule that is broken. */
export function codeRuleCharges(rules: readonly CodeRule[], findings: readonly CodeFinding[] = []): Charge[] {
  return rules.flatMap(({ forbid, percent }) => {
    const forbidden = forbid.filter((name) => findings.some((finding) => finding.forbidden === name));
    return forbidden.length > 0 ? [{ percent, cause: { kind: "code-rule", forbidden } }] : [];
  });
}
