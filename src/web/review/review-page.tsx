import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Action, PageData, Row, Saved, StudentPage } from "../../review/protocol.ts";
import { WORDS, type Words } from "../../words/words.ts";
import { useAnswer } from "./api.ts";
import { DecisionBar } from "./decide.tsx";
import { Evidence } from "./evidence.tsx";
import { KeyButton, useKeys } from "./keys.tsx";
import { type Group, groupsOf, Queue } from "./queue.tsx";
import { Source } from "./source.tsx";
import { StudentHeader } from "./student-header.tsx";
import { type ClassState, useClass } from "./use-class.ts";

const NOTICE_MS = 6000;

const rowsIn = (groups: readonly Group[]): Row[] => ([] as Row[]).concat(...groups.map(({ rows }) => rows));
const leaveBox = (): void => (document.activeElement as HTMLElement | null)?.blur();

/** The picture's key otherwise speaks to the student. */
const forStaff = (words: Words): Words => ({
  ...words,
  answer: { ...words.answer, picture: { ...words.answer.picture, yours: words.review.printedRoute } },
});

function Finished({ state, words: { review } }: { state: ClassState; words: Words }): VNode {
  const missing = [...state.rows.values()].filter(({ status }) => status === "missing").length;
  return (
    <div class="finished">
      <h1>{review.done}</h1>
      <p>{state.isWriting ? review.writing : review.doneHint}</p>
      {!state.isWriting && state.uploads.map((line) => <p class="upload">{line}</p>)}
      {missing > 0 && <p class="quiet">{review.missing(missing)}</p>}
    </div>
  );
}

function Shortcuts({ words: { review } }: { words: Words }): VNode {
  return (
    <dl class="shortcuts">
      {review.keys.map(([keys, meaning]) => (
        <>
          <dt>
            {keys!.split(" ").map((key) => (
              <kbd>{key}</kbd>
            ))}
          </dt>
          <dd>{meaning}</dd>
        </>
      ))}
    </dl>
  );
}

export function ReviewPage({ name, locale }: PageData): VNode | null {
  const words = useMemo(() => forStaff(WORDS[locale]), [locale]);
  const { review } = words;
  const { state, isOffline, send } = useClass();
  const [search, setSearch] = useState("");
  const [chosen, choose] = useState<string | null>(null);
  const [notice, setNotice] = useState<{ text: string; isProblem?: true } | null>(null);
  const [showsKeys, setShowsKeys] = useState(false);
  const [undoable, isBusy, searchBox] = [useRef<number[]>([]), useRef(false), useRef<HTMLInputElement>(null)];

  const groups = useMemo(() => groupsOf(state?.rows.values() ?? [], search), [state?.version, search]);
  const listed = useMemo(() => rowsIn(groups), [groups]);
  const waiting = useMemo(() => [...(state?.rows.values() ?? [])].filter(({ cause }) => cause), [state?.version]);
  const row =
    (chosen !== null && state?.rows.get(chosen)) ||
    listed.find(({ cause }) => cause) ||
    (search ? undefined : waiting[0]);
  const { answer, problem } = useAnswer<StudentPage>("student", row ? { id: row.id, revision: row.revision } : null);
  const page = row && answer;
  // The open student stays open, whatever another tab does to the queue.
  useEffect(() => {
    if (row && chosen === null) choose(row.id);
  }, [row?.id, chosen]);
  useEffect(() => {
    const timer = notice && !notice.isProblem ? setTimeout(() => setNotice(null), NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);

  const step = (by: number) => () => choose(listed[Math.max(0, listed.indexOf(row!) + by)]?.id ?? row?.id ?? null);
  const whoOf = (ids: readonly string[]): string =>
    ids.length > 1 ? review.students(ids.length) : (state!.rows.get(ids[0]!)?.name ?? ids[0]!);
  const peers = useMemo(() => waiting.filter(({ cause }) => cause === page?.row.cause), [waiting, page?.row.cause]);

  /** One change at a time. It says whether the change was made. */
  async function change(task: () => Promise<string>): Promise<boolean> {
    if (isBusy.current) return false;
    isBusy.current = true;
    const outcome = await task().catch((error: Error) => error);
    isBusy.current = false;
    setNotice(outcome instanceof Error ? { text: outcome.message, isProblem: true } : { text: outcome });
    return !(outcome instanceof Error);
  }

  async function decide(action: Action, forGroup: boolean): Promise<string> {
    const shown = page!.row;
    const students = (forGroup ? peers : [shown]).map(({ id, revision }) => ({ id, revision }));
    const saved = await send<Saved>("decide", { students, action });
    undoable.current.push(saved.undo);
    const causeOf = (id: string): Row["cause"] | undefined => saved.state.rows.get(id)?.cause;
    if (shown.cause && causeOf(shown.id) !== shown.cause && action.kind !== "clear") {
      const at = listed.findIndex(({ id }) => id === shown.id);
      const next = [...listed.slice(at + 1), ...listed.slice(0, at + 1)].find(({ id }) => causeOf(id));
      // A student who now waits for something else is finished first.
      choose(causeOf(shown.id) && !forGroup ? shown.id : (next?.id ?? null));
      setSearch("");
    }
    const skipped = students.length - saved.ids.length;
    return `${review.saved(whoOf(saved.ids))}${skipped > 0 ? ` · ${review.skipped(skipped)}` : ""}`;
  }
  // The next student may still be loading, and a key must not act on the last one.
  const act = async (action: Action, forGroup = false): Promise<boolean> =>
    page?.row.id === row?.id && change(() => decide(action, forGroup));

  const undo = (): Promise<boolean> =>
    change(async () => {
      const { ids } = await send<Saved>("undo", { undo: undoable.current.pop() });
      choose(ids[0]!);
      return review.undone(whoOf(ids));
    });

  useKeys({
    j: step(1),
    k: step(-1),
    "/": () => searchBox.current!.select(),
    Escape: () => {
      if (!document.activeElement?.closest(".work form")) setSearch("");
      leaveBox();
      setShowsKeys(false);
      setNotice(null);
    },
  });
  if (!state) return null;

  function openFound(event: Event): void {
    event.preventDefault();
    if (listed[0]) choose(listed[0].id);
    leaveBox();
  }
  const trouble = isOffline ? review.offline : (state.problem ?? problem);
  return (
    <>
      <aside>
        <div class="top">
          <small>{name}</small>
          <b role="status">{review.left(waiting.length)}</b>
          <form onSubmit={openFound}>
            <input
              type="search"
              ref={searchBox}
              value={search}
              placeholder={`${review.search}  /`}
              aria-label={review.search}
              onInput={({ currentTarget }) => setSearch(currentTarget.value)}
            />
          </form>
        </div>
        <Queue groups={groups} selected={row?.id ?? null} select={choose} words={words} />
        <footer>
          <small class={state.isWriting ? "writing" : "written"}>
            {state.isWriting ? review.writing : review.upToDate}
          </small>
          <KeyButton shortcut="?" onPress={() => setShowsKeys(!showsKeys)}>
            {review.shortcuts}
          </KeyButton>
          {undoable.current.length > 0 && (
            <KeyButton shortcut="u" onPress={undo}>
              {review.undo}
            </KeyButton>
          )}
        </footer>
      </aside>
      <div class="work">
        {trouble && (
          <p class="trouble" role="alert">
            {trouble}
          </p>
        )}
        {page ? (
          <article key={page.row.id} data-id={page.row.id}>
            <StudentHeader page={page} words={words} />
            <div class="panes" key={JSON.stringify([page.choice, page.result.sourceHash])}>
              <Source page={page} words={words} act={act} />
              <Evidence page={page} words={words} act={act} />
            </div>
            <DecisionBar page={page} groupSize={peers.length} words={words} act={act} />
          </article>
        ) : (
          waiting.length === 0 && <Finished state={state} words={words} />
        )}
      </div>
      {notice && (
        <p class={notice.isProblem ? "notice problem" : "notice"} role="alert">
          {notice.text}
        </p>
      )}
      {showsKeys && <Shortcuts words={words} />}
    </>
  );
}
