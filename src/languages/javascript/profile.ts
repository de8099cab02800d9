import type { Profile } from "../language.ts";
import { wholeName } from "../source/mentions.ts";

const ECHO = `console.log(require("fs").readFileSync(0, "utf8").trim() + "迷宫");`;

export const PROFILE: Profile = {
  variants: [
    {
      name: "JavaScript",
      extensions: [".js", ".mjs", ".cjs"],
      content: {
        rank: 50,
        only: /\bconsole\.log ?\(|\brequire ?\("|\bprocess\.std(?:in|out)\b|\bmodule\.exports\b/,
        start: /\bconsole\.log\b|\bprocess\.stdout\b/,
      },
      interpreter: /^(?!.*\b(?:ts-node|tsx)\b).*\bnode(?:js)?\b/,
      selfTest: ECHO,
    },
    {
      name: "TypeScript",
      extensions: [".ts", ".mts", ".cts"],
      interpreter: /\b(?:ts-node|tsx)\b/,
      selfTest: `type Word = string;\n${ECHO}`,
    },
  ],
  // It reads TypeScript too, by skipping over the types.
  grammar: "javascript",
  patterns: {
    writesFile: /(?:write|append)File|createWriteStream/,
    badInput: /ENOENT/,
    badIndex: /properties of undefined/,
  },
  traces: [
    {
      error: /^(\w*Error\b.*)\n(?:.*\n){0,5}? {4}at /m,
      frame: /^ {4}at (?:.* \()?(?:file:\/\/)?(.+?):(\d+):\d+\)?(?: \{)?$/gm,
    },
  ],
  refersTo: (code, stem) => new RegExp(String.raw`\./${wholeName(stem)}`, "i").test(code),
  // Programs run on the Node that runs the grader.
  needs: [],
};
