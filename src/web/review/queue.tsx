import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Cause, Row } from "../../review/protocol.ts";
import { groupBy } from "../../util/group-by.ts";
import { decimal } from "../../words/phrases.ts";
import type { Words } from "../../words/words.ts";

export interface Group {
  readonly key: Cause | "decided" | "found";
  readonly rows: readonly Row[];
}

/** Only this many rows of a group are drawn, so that a large class is as quick as a small one. */
const SHOWN_ROWS = 12;

const plain = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** The queue by cause, with marking by hand last, then those who were decided. A search replaces it all. */
export function groupsOf(rows: Iterable<Row>, search: string): Group[] {
  const terms = plain(search)
    .split(/[\s,]+/)
    .filter(Boolean);
  if (terms.length > 0) {
    const found = [...rows].filter(({ id, name }) =>
      terms.every((term) => plain(`${id} ${name ?? ""}`).includes(term)),
    );
    const isExact = ({ id }: Row): number => Number(id === search.trim());
    return [{ key: "found", rows: found.sort((a, b) => isExact(b) - isExact(a)) }];
  }
  const rank = ({ key }: Group): number => ["by-hand", "decided"].indexOf(key);
  return [...groupBy(rows, ({ cause, isDecided }) => cause ?? (isDecided ? "decided" : null))]
    .flatMap(([key, members]): Group[] => (key ? [{ key, rows: members }] : []))
    .sort((a, b) => rank(a) - rank(b) || a.key.localeCompare(b.key));
}

interface Props {
  readonly groups: readonly Group[];
  readonly selected: string | null;
  readonly select: (id: string) => void;
  readonly words: Words;
}

export function Queue({ groups, selected, select, words: { review, staff } }: Props): VNode {
  useEffect(() => {
    document.querySelector("nav [aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [selected]);
  const titles = { ...staff.hold, "by-hand": review.byHand, decided: review.decided, found: staff.students };
  return (
    <nav>
      {groups.map(({ key, rows }) => {
        const at = rows.findIndex(({ id }) => id === selected);
        const first = Math.max(0, Math.min(at - SHOWN_ROWS / 2, rows.length - SHOWN_ROWS));
        const next = rows[first + SHOWN_ROWS];
        return (
          <div key={key} class={key}>
            <h2>
              <span>{titles[key]}</span>
              <small>{rows.length}</small>
            </h2>
            {rows.length === 0 && <p class="quiet">{review.noMatch}</p>}
            {rows.slice(first, first + SHOWN_ROWS).map(({ id, name, score, suggested }) => (
              <button type="button" key={id} aria-current={id === selected} onClick={() => select(id)}>
                <span>{name ?? id}</span>
                {name && <small>{id}</small>}
                <b>{(score ?? suggested) === null ? "" : decimal((score ?? suggested)!)}</b>
              </button>
            ))}
            {next && (
              <button type="button" class="quiet" onClick={() => select(next.id)}>
                {staff.more(rows.length - first - SHOWN_ROWS)}
              </button>
            )}
          </div>
        );
      })}
    </nav>
  );
}
