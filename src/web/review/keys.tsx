import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Single keys, which act unless the TA is typing in a box. */
export function useKeys(actions: Readonly<Record<string, (() => unknown) | false | undefined>>): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isTyping = (event.target as Element).matches("input, textarea, select") && event.key !== "Escape";
      const action = actions[event.key];
      if (!action || isTyping || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
      event.preventDefault();
      // A held key may move, but never decides for one student after another.
      if (!event.repeat || /^([jk]|Arrow.*|Page.*)$/.test(event.key)) action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

interface KeyButtonProps {
  readonly shortcut: string;
  readonly onPress: () => unknown;
  readonly primary?: boolean;
  readonly children: ComponentChildren;
}

/** A button that shows its key, and answers to it. */
export function KeyButton({ shortcut, onPress, primary, children }: KeyButtonProps): VNode {
  useKeys({ [shortcut]: onPress });
  return (
    <button type="button" class={primary ? "primary" : undefined} aria-keyshortcuts={shortcut} onClick={onPress}>
      {children} <kbd aria-hidden>{shortcut}</kbd>
    </button>
  );
}

/** As a `ref`, it puts the cursor in a box when the box appears. */
export function focusOnce(box: HTMLInputElement | null): void {
  if (!box) return;
  queueMicrotask(() => {
    box.focus();
    box.select();
  });
}

export function fieldsOf(event: Event): (name: string) => string {
  event.preventDefault();
  const data = new FormData(event.currentTarget as HTMLFormElement);
  return (name) => (data.get(name) as string | null) ?? "";
}

export function Suggestions({ id, values }: { id: string; values: readonly string[] }): VNode {
  return (
    <datalist id={id}>
      {values.map((value) => (
        <option value={value} />
      ))}
    </datalist>
  );
}
