// The bar of decisions below a student.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Action, StudentPage } from "../../review/protocol.ts";
import { decimal } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";
import { fieldsOf, focusOnce, KeyButton, Suggestions, useKeys } from "./keys.tsx";

interface Props {
  readonly page: StudentPage;
  /** How many students are in the queue for the same cause. */
  readonly groupSize: number;
  readonly words: Words;
  readonly act: (action: Action, forGroup?: boolean) => Promise<boolean>;
}

type Form = keyof Words["review"]["form"];

function HandFields({ page: { result, decisions }, words }: Pick<Props, "page" | "words">): VNode {
  return (
    <div class="items">
      {result.handMarks!.map(({ name, maxPoints }, index) => {
        // It may be the mark that was given for earlier work.
        const given = decisions.find(({ item }) => item?.toLowerCase() === name.toLowerCase());
        return (
          <div>
            <label>
              {name} / {maxPoints}
              <input
                name={`points${index}`}
                inputMode="decimal"
                size={6}
                defaultValue={given?.points}
                ref={index === 0 ? focusOnce : undefined}
              />
            </label>
            <label class="wide">
              {words.review.optionalReason}
              <input name={`reason${index}`} list="reasons" defaultValue={given?.reason} />
            </label>
          </div>
        );
      })}
    </div>
  );
}

export function DecisionBar({ page, groupSize, words, act }: Props): VNode {
  const { row, result, earned, decisions, programMax } = page;
  const { review } = words;
  const [open, setOpen] = useState<{ form: Form; forGroup: boolean } | null>(null);
  useKeys({ Escape: () => setOpen(null) });
  const isStale = decisions.some((each) => each.isStale && !each.feedback);
  const basis = isStale ? earned : result;
  const mark = basis.hold ? basis.hold.suggestedScore : (basis.score ?? basis.partialScore ?? null);
  const isByHand = row.cause === "by-hand";

  if (!open) {
    const opener = (form: Form, shortcut: string, primary = false): VNode => (
      <KeyButton shortcut={shortcut} primary={primary} onPress={() => setOpen({ form, forGroup: false })}>
        {review.form[form]}
      </KeyButton>
    );
    const groupForm = isByHand ? "hand" : mark === null ? "score" : "accept";
    return (
      <div class="decide">
        {result.handMarks && opener("hand", "m", isByHand)}
        {mark !== null && !isByHand && (
          <KeyButton shortcut="a" primary onPress={() => act({ kind: "accept", value: "", reason: "" })}>
            {result.hold ? review.accept(decimal(mark)) : review.confirm}
          </KeyButton>
        )}
        {isStale && (
          <KeyButton shortcut="p" onPress={() => act({ kind: "keep" })}>
            {review.keep}
          </KeyButton>
        )}
        {row.cause === "late-unknown-time" && opener("submitted", "w")}
        {mark !== null && result.hold && opener("accept", "l")}
        {opener("score", "s", mark === null)}
        {mark !== null && opener("adjust", "d")}
        {groupSize > 1 && (
          <KeyButton shortcut="g" onPress={() => setOpen({ form: groupForm, forGroup: true })}>
            {review.group(groupSize)}…
          </KeyButton>
        )}
        {row.isDecided && (
          <KeyButton shortcut="x" onPress={() => act({ kind: "clear" })}>
            {review.clear}
          </KeyButton>
        )}
      </div>
    );
  }

  const { form, forGroup } = open;
  async function submit(event: Event): Promise<void> {
    const field = fieldsOf(event);
    const typed = (result.handMarks ?? []).map(({ name }, index) => ({
      item: name,
      points: field(`points${index}`),
      reason: field(`reason${index}`),
    }));
    const isForGroup = field("group") !== "";
    // An empty box clears one student's mark, and leaves a group's as they are.
    const marks = typed.filter(({ points }) => !isForGroup || points.trim());
    const action: Action =
      form === "hand" ? { kind: form, marks } : { kind: form, value: field("value").trim(), reason: field("reason") };
    if (await act(action, isForGroup)) setOpen(null);
  }
  return (
    <form class="decide" autocomplete="off" onSubmit={submit}>
      {form === "hand" ? (
        <HandFields page={page} words={words} />
      ) : (
        <>
          <label>
            {review.value[form]}
            {form === "score" && ` / ${programMax}`}
            <input
              name="value"
              size={form === "submitted" ? 17 : 8}
              placeholder={form === "submitted" ? "2027-03-02 08:15" : undefined}
              required={form !== "accept"}
              ref={focusOnce}
            />
          </label>
          <label class="wide">
            {review.reason}
            <input name="reason" list="reasons" required={form === "score" || form === "adjust"} />
          </label>
        </>
      )}
      <Suggestions id="reasons" values={page.reusable.reason} />
      {groupSize > 1 && (
        <label class="check">
          <input type="checkbox" name="group" defaultChecked={forGroup} />
          {review.group(groupSize)}
        </label>
      )}
      <button class="primary">
        {review.save} <kbd aria-hidden>↵</kbd>
      </button>
      <button type="button" onClick={() => setOpen(null)}>
        {review.cancel} <kbd aria-hidden>Esc</kbd>
      </button>
      {form === "score" && result.flags.includes("late") && <small>{review.scoreIsFinal}</small>}
    </form>
  );
}
