import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { judgeSubmission } from "../../judge/judge.ts";
import { type Maze, toMazeData } from "../../maze/maze.ts";
import { explainAlone } from "../../report/content/answer.ts";
import { type Block, code, present, quiet } from "../../report/content/blocks.ts";
import { ruleSentences } from "../../report/content/kit.ts";
import { plainPicture } from "../../report/content/picture.ts";
import { Blocks } from "../../report/html/blocks.tsx";
import type { KitData } from "../../report/kit.ts";
import type { PageWords } from "../../words/page-words.ts";
import type { Words } from "../../words/words.ts";
import { Picker } from "./picker.tsx";

const MAX_OUTPUT_MB = 10;
const MAX_LINE_LENGTH = 2000;

interface Props {
  readonly data: KitData;
  readonly maze: Maze;
  readonly inputs: readonly string[];
  readonly picker: ComponentChildren;
  readonly words: PageWords;
}

function verdictOn(maze: Maze, output: string, ringed: boolean, data: KitData, words: PageWords): Block[] {
  if (output.trim() === "") return [quiet(words.kit.waiting), { kind: "picture", picture: plainPicture(maze) }];
  if (output.length > MAX_OUTPUT_MB * 2 ** 20) return [quiet(words.kit.tooLong(MAX_OUTPUT_MB))];
  const { dialect, judgements } = judgeSubmission([{ maze, output }], { ...data.output, ringed, parts: !!data.rubric });
  const judgement = judgements[0]!;
  const { verdict, line, parts } = judgement;
  const allLines = output.trimEnd().split("\n");
  const firstLine = Math.min(line ?? Infinity, allLines.length);
  const lines = [allLines[firstLine - 1]!.slice(0, MAX_LINE_LENGTH)];
  const run = { fixture: null, maze: toMazeData(maze), input: "", stderr: "", ending: null, verdict, judgement };
  const missing = (["maze", "length", "drawing"] as const)
    .filter((part) => verdict === "pass" && data.rubric?.[part] && parts?.[part] === false)
    .map((part) => words.report.part[part]);
  return present(
    ...explainAlone({ ...run, output: { firstLine, lines } }, dialect, words as Words),
    missing.length > 0 && { kind: "callout", tone: "unsure", ...words.report.missingParts(words.answer.list(missing)) },
  );
}

export function Checker({ data, maze, inputs, picker, words }: Props): VNode {
  const { kit } = words;
  const [layoutIndex, setLayout] = useState(0);
  // Each maze keeps its own output, so that one is never judged against another.
  const [outputs, setOutputs] = useState(new Map<unknown, string>());
  const output = outputs.get(inputs) ?? "";
  const layout = data.layouts[layoutIndex];
  const verdict = useMemo(
    () => verdictOn(maze, output, layout?.ring ?? false, data, words),
    [maze, output, layout, data, words],
  );
  const layoutNames = data.layouts.map((_, index) => kit.layout(index + 1));
  return (
    <div class="columns">
      <section>
        <div class="pickers">
          {picker}
          {layoutNames.length > 1 && (
            <Picker label={kit.pickLayout} options={layoutNames} chosen={layoutIndex} onChoose={setLayout} />
          )}
        </div>
        <p class="quiet">
          {[...ruleSentences(maze, words), ...(layout ? words.program.layout(layout) : [])].join(" ")}
        </p>
        <Blocks blocks={[{ ...code(words.answer.input, inputs[layoutIndex]!), copy: true }]} words={words} />
        <label>
          <span class="label">{kit.paste}</span>
          <textarea
            rows={7}
            spellcheck={false}
            value={output}
            onInput={(event) => setOutputs(new Map(outputs).set(inputs, event.currentTarget.value))}
          />
        </label>
      </section>
      <section class="verdict" aria-live="polite">
        {/* The replay slider edits the drawing in place, so each verdict starts from a new one. */}
        <Blocks key={verdict} blocks={verdict} words={words} />
      </section>
    </div>
  );
}
