import hljs from "highlight.js/lib/core";
import cpp from "highlight.js/lib/languages/cpp";
import csharp from "highlight.js/lib/languages/csharp";
import go from "highlight.js/lib/languages/go";
import java from "highlight.js/lib/languages/java";
import javascript from "highlight.js/lib/languages/javascript";
import plaintext from "highlight.js/lib/languages/plaintext";
import python from "highlight.js/lib/languages/python";
import rust from "highlight.js/lib/languages/rust";
import typescript from "highlight.js/lib/languages/typescript";
import { endingOf } from "../../languages/recover/code-names.ts";

const LANGUAGES = { cpp, csharp, go, java, javascript, plaintext, python, rust, typescript };
for (const [name, language] of Object.entries(LANGUAGES)) hljs.registerLanguage(name, language);
hljs.registerAliases("c", { languageName: "cpp" });

/** Highlighting more than this would hold up the page. */
const MAX_HIGHLIGHTED = 200_000;

/** Escaped HTML for each line. A token that spans lines is closed at the end of each, and opened again on the next. */
export function highlightLines(path: string, lines: readonly string[]): string[] {
  const text = lines.join("\n");
  const language = text.length <= MAX_HIGHLIGHTED && hljs.getLanguage(endingOf(path)) ? endingOf(path) : "plaintext";
  const open: string[] = [];
  return hljs
    .highlight(text, { language, ignoreIllegals: true })
    .value.split("\n")
    .map((line) => {
      const before = open.join("");
      for (const [tag] of line.matchAll(/<[^>]+>/g)) {
        if (tag === "</span>") open.pop();
        else open.push(tag);
      }
      return before + line + "</span>".repeat(open.length);
    });
}
