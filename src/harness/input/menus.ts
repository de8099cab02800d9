// Reads the keys that a program's menus and questions offer.
import type { Option } from "./outline.ts";

export interface Keys {
  /** Those that may lead to reading a maze, or to solving it. An empty key is Enter alone. */
  readonly onward: readonly Option<string>[];
  readonly quitting: readonly string[];
}

const MAX_TEXT = 6000;
/** As in `1. Solve`, `[b] Load`, `2 - Quit` and `Press 1 to start`. */
const CHOICE =
  /(?:(?<![\p{L}\d,.%([])[[(<【（]?(\d|[A-Za-z])(?:[\])>】）、．]|\s?[.:：=-]+>?|(?<=\d)[ \t])|(?:press|enter|type|按|输入)\s*['"]?(\d|[A-Za-z](?=['"]| to | for ))['"]?)\s*(?=\p{L}{2})/giu;
const QUITS = /^(?:to |for )?(?:quit|exit|leave|end\b|no\b|退出|结束|否|sair|salir)/i;
const NOT_OURS = /random|generat|default|built|demo|help|about|随机|自动|生成|默认|帮助/i;
const LEADS_ON =
  /input|enter|type|manual|own|load|read|file|solve|start|find|search|path|输入|手动|读|文件|求解|开始|路径|创建|建立/i;

/** `text` is what the program printed, or the strings in its source. */
export function keysIn(text: string): Keys {
  const shown = text.slice(0, MAX_TEXT).replace(/\\[nt]/g, "\n");
  const matches = [...shown.matchAll(CHOICE)];
  const choices = matches.map((match, at) => ({
    key: (match[1] ?? match[2])!,
    label: shown.slice(match.index + match[0].length, matches[at + 1]?.index).split("\n")[0]!,
  }));
  const onward = choices
    .filter(({ label }) => !QUITS.test(label))
    .map(({ key, label }): Option<string> => [key, NOT_OURS.test(label) ? 1.5 : LEADS_ON.test(label) ? 0 : 0.5]);
  const quitting = choices.filter(({ label }) => QUITS.test(label)).map(({ key }) => key);
  const [, yes, no] = /\b(y(?:es)?) ?(?:[/|]|or) ?(no?)\b/i.exec(shown) ?? [];
  if (yes && no) {
    onward.push([yes, 0.7]);
    quitting.unshift(no);
  }
  if (/press (?:enter|return|any)|回车|任意键/i.test(shown)) onward.push(["", 0.7]);
  return { onward, quitting };
}
