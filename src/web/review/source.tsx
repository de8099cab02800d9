import { Fragment, type VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Action, StudentPage } from "../../review/protocol.ts";
import type { Words } from "../../words/words.ts";
import { useAnswer } from "./api.ts";
import { highlightLines } from "./highlight.ts";
import { fieldsOf, focusOnce, KeyButton, Suggestions, useKeys } from "./keys.tsx";

interface Props {
  readonly page: StudentPage;
  readonly words: Words;
  readonly act: (action: Action) => Promise<boolean>;
}

const PAGE_LINES = 25;

function SourceFile({ page: { result, reusable }, path, words: { review }, act }: Props & { path: string }): VNode {
  const { answer: text } = useAnswer<string>("source", { id: result.id, path, work: result.sourceHash ?? "" });
  const lines = useMemo(() => text?.trimEnd().split(/\r\n?|\n/) ?? [], [text]);
  const html = useMemo(() => highlightLines(path, lines), [lines]);
  const error = result.compileError?.location;
  const [cursor, setCursor] = useState(error?.file === path ? error.line : 1);
  const [isEditing, setEditing] = useState(false);
  const comments = new Map(result.comments?.filter(({ file }) => file === path).map((each) => [each.line, each.text]));
  const move = (by: number) => () => setCursor((line) => Math.max(1, Math.min(lines.length, line + by)));
  useKeys({
    ArrowDown: move(1),
    ArrowUp: move(-1),
    PageDown: move(PAGE_LINES),
    PageUp: move(-PAGE_LINES),
    Escape: () => setEditing(false),
  });
  useEffect(() => {
    document.querySelector(".line.cursor")?.scrollIntoView({ block: "nearest" });
  }, [cursor, lines]);

  const edit = (line: number) => () => {
    setCursor(line);
    setEditing(true);
  };
  async function save(event: Event): Promise<void> {
    const comment = {
      file: path,
      line: cursor,
      source: lines[cursor - 1]!.trim().slice(0, 200),
      text: fieldsOf(event)("text"),
    };
    if (await act({ kind: "comment", comment })) setEditing(false);
  }
  return (
    <>
      <div class="listing">
        {html.map((__html, index) => {
          const line = index + 1;
          return (
            <Fragment key={line}>
              <div class={line === cursor ? "line cursor" : "line"} onClick={() => isEditing || setCursor(line)}>
                <button
                  type="button"
                  tabIndex={-1}
                  data-line={line}
                  title={review.commentOn(line)}
                  onClick={edit(line)}
                />
                <code dangerouslySetInnerHTML={{ __html }} />
              </div>
              {isEditing && line === cursor ? (
                <form class="comment" onSubmit={save}>
                  <input
                    name="text"
                    list="comments"
                    autocomplete="off"
                    ref={focusOnce}
                    defaultValue={comments.get(line)}
                    aria-label={review.commentOn(line)}
                    placeholder={review.commentHint}
                  />
                  <Suggestions id="comments" values={reusable.feedback} />
                  <button class="primary">{review.save}</button>
                </form>
              ) : (
                comments.has(line) && (
                  <p class="comment" onClick={edit(line)}>
                    {comments.get(line)}
                  </p>
                )
              )}
            </Fragment>
          );
        })}
      </div>
      <div class="tools">
        <small>{path}</small>
        <KeyButton shortcut="c" onPress={() => setEditing(lines.length > 0)}>
          {review.commentOn(cursor)}
        </KeyButton>
      </div>
    </>
  );
}

export function Source(props: Props): VNode {
  const {
    page: { files },
    words,
  } = props;
  const [chosen, setChosen] = useState(files[0]);
  const path = files.find((file) => file === chosen) ?? files[0];
  useEffect(() => {
    document.querySelector(".tabs [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [path]);
  if (path === undefined) return <div class="source empty">{words.review.noSource}</div>;
  return (
    <div class="source">
      <div class="tabs">
        <div>
          {files.map((file) => (
            <button type="button" aria-pressed={file === path} title={file} onClick={() => setChosen(file)}>
              {file.split("/").at(-1)}
            </button>
          ))}
        </div>
        {files.length > 1 && (
          <KeyButton shortcut="f" onPress={() => setChosen(files[(files.indexOf(path) + 1) % files.length])}>
            {files.indexOf(path) + 1}/{files.length}
          </KeyButton>
        )}
      </div>
      <SourceFile key={path} {...props} path={path} />
    </div>
  );
}
