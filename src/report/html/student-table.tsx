// The class's table and its student × maze grid. The grader renders the first page; the browser takes it from there.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Tone } from "../content/blocks.ts";
import { searchable, searchTerms } from "../content/search.ts";

interface StudentRow {
  readonly id: string;
  /** Empty if it is unknown, or part of the id. */
  readonly name: string;
  /** Searched, but not shown. */
  readonly logins: string;
  readonly link: string;
  /** Null unless graded. */
  readonly score: number | null;
  readonly scoreText: string;
  readonly language: string;
  readonly remark: string;
  readonly flags: readonly string[];
  /** For each maze, an index into the table's `results`; -1 where the student was not run on it. */
  readonly cells: readonly number[];
}

type Column = "student" | "score" | "language" | "remark";

export interface StudentTableData {
  readonly rows: readonly StudentRow[];
  readonly mazes: readonly { readonly name: string; readonly hidden: boolean; readonly suspect: boolean }[];
  readonly results: readonly { readonly tone: Tone; readonly symbol: string; readonly title: string }[];
  readonly legend: readonly { readonly tone: Tone; readonly symbol: string; readonly title: string }[];
  readonly labels: Readonly<Record<Column | "search" | "previous" | "next", string>>;
}

const PAGE_SIZE = 50;
const COLUMNS: readonly Column[] = ["student", "score", "language", "remark"];

interface View {
  readonly query: string;
  readonly column: Column | null;
  /** 1 to sort upwards, and -1 downwards. */
  readonly sign: number;
  /** The index of the page's first row. */
  readonly first: number;
}

function select(rows: readonly StudentRow[], query: string, column: Column | null, sign: number): StudentRow[] {
  const terms = searchTerms(query);
  const found = rows.filter(({ id, name, logins, scoreText, language, remark, flags }) => {
    if (terms.length === 0) return true;
    const text = searchable([id, name, logins, scoreText, language, remark, ...flags].join(" "));
    return terms.every((spellings) => spellings.some((spelling) => text.includes(spelling)));
  });
  if (!column) return found;
  if (column === "score") return found.sort((a, b) => sign * ((a.score ?? -1) - (b.score ?? -1)));
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const keyOf = (row: StudentRow): string => (column === "student" ? row.name || row.id : row[column]);
  return found.sort((a, b) => sign * collator.compare(keyOf(a), keyOf(b)));
}

/** The view is kept in the browser's history, so that Back returns to it. */
function useView(): readonly [View, (view: View) => void] {
  const [view, setView] = useState<View>({ query: "", column: null, sign: 1, first: 0 });
  useLayoutEffect(() => {
    if (history.state) setView(history.state as View);
  }, []);
  const show = (next: View): void => {
    setView(next);
    history.replaceState(next, "");
  };
  return [view, show];
}

function Row({ row, data: { mazes, results } }: { row: StudentRow; data: StudentTableData }): VNode {
  return (
    <tr>
      <td>
        <a href={row.link}>
          {row.name && <span class="name">{row.name} </span>}
          <span class={row.name ? "quiet" : undefined}>{row.id}</span>
        </a>
        {row.flags.map((flag) => (
          <small class="tag">{flag}</small>
        ))}
      </td>
      <td class="number">{row.scoreText}</td>
      <td>{row.language}</td>
      <td class="remark" title={row.remark || undefined}>
        {row.remark}
      </td>
      {row.cells.map((cell, maze) => {
        const result = results[cell];
        return (
          <td class={`cell ${result?.tone ?? ""}`} title={result && `${mazes[maze]!.name}: ${result.title}`}>
            {result?.symbol}
          </td>
        );
      })}
    </tr>
  );
}

export function StudentTable({ data }: { data: StudentTableData }): VNode {
  const { labels } = data;
  const [view, setView] = useView();
  const { query, column, sign } = view;
  const rows = useMemo(() => select(data.rows, query, column, sign), [data, query, column, sign]);
  // A regrade may have shortened the list since the view was kept.
  const first = view.first < rows.length ? view.first : 0;
  const end = Math.min(rows.length, first + PAGE_SIZE);
  const sortBy = (next: Column): void => setView({ query, column: next, sign: next === column ? -sign : 1, first: 0 });
  return (
    <>
      <div class="toolbar">
        <input
          type="search"
          value={query}
          autocomplete="off"
          placeholder={labels.search}
          aria-label={labels.search}
          onInput={(event) => setView({ ...view, query: event.currentTarget.value, first: 0 })}
        />
        <output class="quiet">{`${Math.min(first + 1, end)}–${end} / ${rows.length}`}</output>
        {rows.length > PAGE_SIZE && (
          <>
            <button type="button" disabled={first === 0} onClick={() => setView({ ...view, first: first - PAGE_SIZE })}>
              {labels.previous}
            </button>
            <button type="button" disabled={end === rows.length} onClick={() => setView({ ...view, first: end })}>
              {labels.next}
            </button>
          </>
        )}
      </div>
      <div class="scroll">
        <table class="students">
          <thead>
            <tr>
              {COLUMNS.map((name) => (
                <th aria-sort={name !== column ? undefined : sign > 0 ? "ascending" : "descending"}>
                  <button type="button" onClick={() => sortBy(name)}>
                    {labels[name]}
                  </button>
                </th>
              ))}
              {data.mazes.map(({ name, hidden, suspect }) => (
                <th class={`maze-name${hidden ? " hidden" : ""}${suspect ? " suspect" : ""}`} title={name}>
                  <span>{suspect ? `! ${name}` : name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(first, end).map((row) => (
              <Row row={row} data={data} />
            ))}
          </tbody>
        </table>
      </div>
      <p class="legend">
        {data.legend.map(({ tone, symbol, title }) => (
          <span>
            <b class={`cell ${tone}`}>{symbol}</b> {title}
          </span>
        ))}
      </p>
    </>
  );
}
