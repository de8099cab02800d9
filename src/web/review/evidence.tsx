// One run of the program, and the form for running it in another way.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RunChoice } from "../../model/results.ts";
import { explainRun, toneOf } from "../../report/content/answer.ts";
import { type Block, present, quiet } from "../../report/content/blocks.ts";
import { describeHold } from "../../report/content/class.ts";
import { explainLiteralRun } from "../../report/content/literal.ts";
import { explainCompileError } from "../../report/content/program.ts";
import { Blocks } from "../../report/html/blocks.tsx";
import type { Action, ShownRun, StudentPage, Trial } from "../../review/protocol.ts";
import { outOf } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";
import { ask } from "./api.ts";
import { fieldsOf, KeyButton, useKeys } from "./keys.tsx";

interface Props {
  readonly page: StudentPage;
  readonly words: Words;
  readonly act: (action: Action) => Promise<boolean>;
}

/** So that nothing is run for students whom the TA only passes over. */
const LINGER_MS = 300;
const MARK_MARGIN_PX = 40;

function runBlocks({ evidence, dialect }: ShownRun, words: Words): Block[] {
  if (!("maze" in evidence)) return explainLiteralRun(evidence, words);
  return present(...explainRun(evidence, dialect, words), dialect?.form && quiet(words.answer.dialect(dialect)));
}

function scrollToMarks(): void {
  for (const line of document.querySelectorAll<HTMLElement>(".evidence mark"))
    line.parentElement!.scrollTop = line.offsetTop - MARK_MARGIN_PX;
}

function outcomeOf({ outcome, whyNoRegrade }: Trial, words: Words): string | null {
  if (!outcome) return whyNoRegrade;
  const { hold, score, maxScore } = outcome;
  return hold ? words.review.wouldBeHeld(describeHold(hold, words)) : words.review.wouldEarn(outOf(score!, maxScore));
}

export function Evidence({ page, words, act }: Props): VNode {
  const { result, mains, layout } = page;
  const { review } = words;
  const [trial, setTrial] = useState<Trial | null>(null);
  const [choice, setChoice] = useState(page.choice);
  const [status, setStatus] = useState<string | null>(null);
  const [isTrying, setTrying] = useState(false);
  const [form, latest] = [useRef<HTMLFormElement>(null), useRef(0)];

  async function run(next: RunChoice, fixture?: string): Promise<void> {
    const number = ++latest.current;
    setStatus(review.running);
    const answer = await ask<Trial>("try", {}, { id: result.id, choice: next, fixture }).catch((error: Error) => error);
    if (number !== latest.current) return;
    setStatus(answer instanceof Error ? answer.message : null);
    if (answer instanceof Error) return;
    setChoice(next);
    setTrial(answer);
  }
  // Records keep only failed runs on visible mazes, and only a part of a long output.
  useEffect(() => {
    if ((page.run && !page.run.isCut) || result.compileError || !result.language) return;
    const timer = setTimeout(
      () => latest.current === 0 && void run(choice, page.run?.evidence.fixture ?? undefined),
      LINGER_MS,
    );
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (isTrying) form.current?.querySelector<HTMLElement>("select, textarea")?.focus();
  }, [isTrying]);

  const shown = trial ? trial.run : page.run;
  const compileError = trial ? trial.compileError : result.compileError;
  const cases = trial?.cases.length ? trial.cases : result.cases;
  useEffect(scrollToMarks, [shown]);
  const at = cases.findIndex(({ fixture }) => fixture === shown?.evidence.fixture);
  useKeys({
    n: shown ? () => run(choice, cases[(at + 1) % cases.length]!.fixture) : false,
    Escape: () => setTrying(false),
  });

  function submit(event: SubmitEvent): void {
    const field = fieldsOf(event);
    const input = {
      template: field("input").replaceAll("\r", ""),
      base: field("base") ? 1 : 0,
      ring: field("ring") !== "",
      file: field("file").trim() || undefined,
    } as const;
    const isEdited = JSON.stringify(input) !== JSON.stringify(layout);
    const next = { main: field("main") || undefined, input: isEdited ? input : page.choice.input };
    if (event.submitter?.id !== "regrade") return void run(next, shown?.evidence.fixture ?? undefined);
    setStatus(review.running);
    void act({ kind: "choose", choice: next }).then(() => setStatus(null));
  }

  return (
    <div class="evidence">
      <div class="tabs">
        <b>
          {review.evidence} {shown && status === review.running && <small>{status}</small>}
        </b>
        {mains.length > 0 && (
          <KeyButton shortcut="t" onPress={() => setTrying(!isTrying)}>
            {review.tryIt}
          </KeyButton>
        )}
      </div>
      <div class="body">
        {isTrying && (
          <form
            class="try"
            ref={form}
            onSubmit={submit}
            onKeyDown={(event) =>
              event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.current!.requestSubmit()
            }
          >
            {mains.length > 1 && (
              <label>
                {review.main}
                <select name="main">
                  <option value="">{review.automatic}</option>
                  {mains.map((main) => (
                    <option value={main} selected={main === page.choice.main}>
                      {main}
                    </option>
                  ))}
                </select>
              </label>
            )}
            <label>
              {review.input}
              <textarea name="input" rows={4} spellcheck={false} defaultValue={layout.template} />
            </label>
            <small>{review.inputHint}</small>
            <div>
              <label>
                <input type="checkbox" name="base" defaultChecked={layout.base === 1} />
                {review.fromOne}
              </label>
              <label>
                <input type="checkbox" name="ring" defaultChecked={layout.ring} />
                {review.ring}
              </label>
              <label>
                {review.inputFile}
                <input name="file" size={9} defaultValue={layout.file} />
              </label>
            </div>
            <div>
              <button class="primary">
                {review.run} <kbd aria-hidden>Ctrl ↵</kbd>
              </button>
              <button id="regrade">{review.regrade}</button>
            </div>
            {trial && !status && <output>{outcomeOf(trial, words)}</output>}
          </form>
        )}
        {result.hold && !isTrying && <p class="advice">{review.advice[result.hold.cause.kind]}</p>}
        {shown && (
          <div class="mazes" role="group" aria-label={review.maze}>
            {cases.map(({ fixture, verdict }, index) => (
              <button
                type="button"
                class={toneOf(verdict)}
                title={fixture}
                aria-label={fixture}
                aria-pressed={index === at}
                onClick={() => run(choice, fixture)}
              />
            ))}
            <kbd>n</kbd>
          </div>
        )}
        {status && !(shown && status === review.running) && (
          <p class="quiet" role="status">
            {status}
          </p>
        )}
        {shown && (
          <h3>
            {shown.evidence.fixture}
            <small>{words.answer.verdict[shown.evidence.verdict].title}</small>
          </h3>
        )}
        {shown && <Blocks blocks={runBlocks(shown, words)} words={words} />}
        {compileError && <Blocks blocks={explainCompileError(compileError, words)} words={words} />}
        {!shown && !compileError && !status && <p class="quiet">{review.nothingRan}</p>}
      </div>
    </div>
  );
}
