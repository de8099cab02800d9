// Puts layouts together part by part. Each value of a part has a cost, which is low where the evidence speaks for it.
import type { Maze } from "../../maze/maze.ts";
import { DOORS, type Layout, parseTemplate } from "../../model/layout.ts";
import { answerFilesOf, type Channel, channelsOf } from "./channels.ts";
import type { Clues } from "./clues.ts";
import { customaryOutlines, ENDS, type Option, type Outline, slotsOf } from "./outline.ts";
import { endItems, type Roles, rolesAfter, rolesBefore } from "./roles.ts";
import { cellSymbolsOf, entrySymbolsOf, markSymbolsOf } from "./symbols.ts";

export interface Candidate {
  readonly layout: Layout;
  /** Where its outline came from. */
  readonly origin: Outline["origin"] | "config";
  /** The keys that are typed first, to pass a menu or to count the tests. */
  readonly keys: readonly string[];
}

/** How many partial layouts are kept after each part. */
const BEAM = 500;
const MAX_SIZES = 12;
const NO_ROLES: Roles = { template: "", spare: 0, items: 0, hasSize: false, hasEnds: false };

/** The cheapest drafts, once each has been given each option of one more part. */
function withPart<Draft, Part>(
  drafts: readonly Option<Draft>[],
  optionsFor: (draft: Draft) => readonly Option<Part>[],
): Option<Draft & Part>[] {
  return drafts
    .flatMap(([draft, cost]) => optionsFor(draft).map(([part, more]) => ({ draft, part, cost: cost + more })))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, BEAM)
    .map(({ draft, part, cost }) => [{ ...draft, ...part }, cost]);
}

const isTyped = ({ file, argument }: Channel): boolean => file === undefined && !argument;
const lines = (keys: readonly string[]): string => keys.map((key) => `${key}\n`).join("");

function outlinesFor({ source, samples }: Clues, channel: Channel): Option<{ outline: Outline }>[] {
  const shown = samples.flatMap(({ outlines }) => outlines);
  const isKnown = source.outlines.length > 0 && !source.readsAtOnce;
  const outlines = [...shown, ...source.outlines, ...customaryOutlines(isKnown ? 2.5 : shown.length > 0 ? 1.5 : 0.5)];
  const misfit = ({ origin, isTyped: typed }: Outline): number =>
    origin === "data-file"
      ? Number(isTyped(channel)) * 0.5
      : origin === "source"
        ? 0.1 + Number(typed !== isTyped(channel)) * 0.5
        : 0;
  return outlines.map((outline) => [{ outline }, outline.cost + misfit(outline)]);
}

/** Up to two keys. Where no menu shows, one may still be a count of tests. */
function keySequences({ keys: { onward } }: Clues): Option<readonly string[]>[] {
  const singles = onward.some(([key]) => key === "1") ? onward : [...onward, ["1", 0.5] as const];
  return [
    [[], 0],
    ...singles.map(([key, cost]): Option<string[]> => [[key], cost + 0.1]),
    ...onward.flatMap(([first, a]) => onward.map(([second, b]): Option<string[]> => [[first, second], a + b + 0.8])),
  ];
}

/** Drafts that say what is typed and what is in the file, but not yet in which symbols. */
function textDrafts(clues: Clues, byBorder: boolean) {
  const { source } = clues;
  const hasMenu = clues.keys.onward.length > 0;
  // The reads of a menu's other branches are counted too, so there a spare item says less.
  const unexplained = (count: number): number => Math.min(Math.abs(count), 2) * (hasMenu ? 0.6 : 1.2);
  const channels = channelsOf(clues).map(([channel, cost]): Option<{ channel: Channel }> => [{ channel }, cost]);
  const outlined = withPart(channels, ({ channel }) => outlinesFor(clues, channel));
  const celled = withPart(outlined, ({ outline }) => outline.cells.map(([cells, cost]) => [{ cells }, cost] as const));
  const headed = withPart(celled, ({ outline, cells, channel }) => {
    const isList = /walls/i.test(cells);
    const counted = isList && cells.endsWith("}\n") ? rolesBefore(outline.before, byBorder, true) : [];
    return [...rolesBefore(outline.before, byBorder), ...counted]
      .filter(([{ spare }]) => spare === 0 || outline.origin === "source")
      .map(([before, cost]) => [{ before }, cost + (isTyped(channel) ? 0 : unexplained(before.spare))] as const);
  });
  const tailed = withPart(headed, ({ outline, before }) =>
    rolesAfter(outline.after, byBorder)
      .filter(([{ spare, hasEnds }]) => !(hasEnds && before.hasEnds) && (spare === 0 || outline.origin === "source"))
      .map(
        ([after, cost]) =>
          [{ after }, cost + (after.spare > 1 && !after.hasEnds && !before.hasEnds ? 1.2 : 0)] as const,
      ),
  );
  const asked = withPart(tailed, ({ channel, before, after }): Option<{ typed: Roles }>[] => {
    if (isTyped(channel)) return [[{ typed: NO_ROLES }, 0]];
    const hasEnds = before.hasEnds || after.hasEnds;
    const mayTypeEnds = !hasEnds && !hasMenu && source.typed.length >= endItems(byBorder);
    const options = [
      ...[...rolesBefore(source.typed, byBorder), ...rolesAfter(source.typed, byBorder)].map(
        ([roles, cost]): Option<Roles> => [roles, cost + (roles.hasSize ? 0.8 : 0)],
      ),
      ...(source.typed.length > 0 || !source.isParsed ? ENDS : []).flatMap(([format, more]) =>
        rolesAfter(slotsOf(format), byBorder).map(([roles, cost]): Option<Roles> => [roles, cost + more + 1]),
      ),
    ].filter(([roles]) => roles.template !== "" && !(roles.hasEnds && hasEnds) && !(roles.hasSize && before.hasSize));
    return [
      [{ typed: NO_ROLES }, mayTypeEnds ? 0.7 : 0],
      ...options.map(([typed, cost]) => [{ typed }, cost + (hasMenu ? 1 : 0)] as const),
    ];
  });
  const keyed = withPart(asked, ({ channel, outline, before, typed }) => {
    const isCounted = isTyped(channel) && outline.origin === "source";
    const unused = isTyped(channel) ? 0 : source.typed.length - typed.items - Number(channel.asked !== undefined);
    const asksName = channel.asked !== undefined && channel.asked === channel.file;
    const expected = isCounted ? before.spare : hasMenu ? Number(!asksName) : Math.max(0, unused);
    const mayType = isTyped(channel) || source.typed.length > 0 || !source.isParsed;
    return keySequences(clues)
      .filter(([keys]) => keys.length === 0 || mayType)
      .map(([keys, cost]) => [{ keys }, cost + unexplained(expected - keys.length)] as const);
  });
  return withPart(keyed, () =>
    keySequences(clues)
      .filter(([keys]) => hasMenu || keys.length === 0)
      .map(([closing, cost]) => [{ closing }, closing.length > 0 ? cost + 0.4 : 0] as const),
  );
}

type Frame = Pick<Layout, "ring" | "doors">;

function framesFor({ samples }: Clues, hasEnds: boolean, { answer }: Maze): Option<Frame>[] {
  const border = samples[0]?.border;
  // A number gives no hint of a ring, and a program that needs one may use up its time-outs without it.
  const ringCost = answer && !hasEnds ? 0.05 : 1;
  return [
    [{ ring: false }, border === undefined ? 0 : 0.5],
    [{ ring: true }, border === undefined ? ringCost : border === "ring" || hasEnds ? 0 : 0.5],
    ...DOORS.filter((doors) => !hasEnds || doors === border).map(
      (doors): Option<Frame> => [{ ring: false, doors }, doors !== border ? 2 : hasEnds ? 0.3 : 0],
    ),
  ];
}

/** For a program that reads no size: any, square, or the one that its source or its file shows. */
function sizesFor(clues: Clues, { size }: Outline, ring: boolean): Option<Pick<Layout, "size" | "square">>[] {
  const isFixed = !!size && clues.source.outlines.some((outline) => outline.size?.rows === size.rows);
  const others = [...clues.source.outlines, ...clues.samples.flatMap(({ outlines }) => outlines)].flatMap(
    (other) => other.size ?? [],
  );
  const sizes = [...(size ? [size] : []), ...others, ...clues.source.sizes].slice(0, MAX_SIZES);
  const margin = ring ? 2 : 0;
  return [
    [{}, isFixed ? 0.5 : 0],
    [{ square: true }, 1],
    ...sizes.flatMap(({ rows, columns }, rank) =>
      Math.min(rows, columns) - margin < 3 || rows * columns > 100 * 100
        ? []
        : [
            [
              { size: { rows: rows - margin, columns: columns - margin } },
              rank === 0 && size ? Number(!isFixed) * 0.4 : 1.2 + rank * 0.15,
            ] as const,
          ],
    ),
  ];
}

/** The layouts that the program may read, the likeliest first. `model` gives the assignment's rules. */
export function candidatesFor(clues: Clues, model: Maze): Candidate[] {
  const drafts = withPart(textDrafts(clues, model.exit === "border"), ({ before, after, typed, cells }) => [
    [
      {
        hasEnds: before.hasEnds || after.hasEnds || typed.hasEnds,
        hasSize: before.hasSize || typed.hasSize,
        isList: /walls/i.test(cells),
      },
      0,
    ],
  ]);
  const cellSymbols = cellSymbolsOf(clues, model);
  const markSymbols = model.exit === "border" ? entrySymbolsOf(clues) : markSymbolsOf(clues);
  const unmarked = clues.samples[0]?.marks.length === 2 ? 1 : 0.3;
  const marked = withPart(drafts, ({ hasEnds, isList }): Option<{ marks: readonly string[] }>[] => [
    [{ marks: [] }, hasEnds ? 0 : unmarked],
    ...(hasEnds || isList ? [] : markSymbols.map(([marks, cost]) => [{ marks }, cost] as const)),
  ]);
  const drawn = withPart(marked, ({ marks, cells, isList }) =>
    (isList ? [[[model.wall, model.open], 0] as const] : cellSymbols)
      .filter(
        ([pair]) =>
          !pair.some(
            (symbol) => marks.includes(symbol) || (cells.includes("packed") ? symbol.length > 1 : symbol === " "),
          ),
      )
      .map(([[wall, open], cost]) => [{ wall, open }, cost] as const),
  );
  const based = withPart(drawn, ({ hasEnds, isList }): Option<Pick<Layout, "base">>[] =>
    hasEnds || isList
      ? [
          [{ base: 0 }, 0],
          [{ base: 1 }, 0.25],
        ]
      : [[{ base: 0 }, 0]],
  );
  const framed = withPart(based, ({ hasEnds, marks }) =>
    framesFor(clues, hasEnds || marks.length > 0, model).map(([frame, cost]) => [{ frame }, cost] as const),
  );
  const sized = withPart(framed, ({ hasSize, outline, frame }) =>
    (hasSize ? [[{}, 0] as const] : sizesFor(clues, outline, frame.ring)).map(
      ([sizing, cost]) => [{ sizing }, cost] as const,
    ),
  );
  const answerFiles = answerFilesOf(clues).map(([answerFile, cost]) => [{ answerFile }, cost] as const);
  const answered = withPart(sized, ({ channel }) =>
    answerFiles.filter(([{ answerFile }]) => !answerFile || answerFile !== channel.file),
  );
  // A program that splits a whole file into lines may take a final line end for one more row.
  const whole = withPart(answered, ({ channel }): Option<{ endsLine: boolean }>[] => [
    [{ endsLine: true }, 0],
    ...(!isTyped(channel) && clues.source.readsAtOnce ? [[{ endsLine: false }, 0.6] as const] : []),
  ]);

  const layouts = whole.map(([draft]): Candidate => {
    const { channel, keys, closing, wall, open, marks, base, answerFile } = draft;
    const { asked, ...place } = channel;
    const maze = draft.before.template + draft.cells + draft.after.template;
    const middle = isTyped(channel) ? maze : (asked ? lines([asked]) : "") + draft.typed.template;
    const typed = lines(keys) + middle + lines(closing);
    const layout: Layout = {
      parts: parseTemplate(isTyped(channel) ? typed : draft.endsLine ? maze : maze.trimEnd()),
      ...(!isTyped(channel) && typed !== "" && { typed: parseTemplate(typed) }),
      ...place,
      ...(answerFile && { answerFile }),
      ...((wall !== model.wall || open !== model.open) && { wall, open }),
      ...(marks.length > 0 && { entryMark: marks[0], exitMark: marks[1] }),
      base,
      ...draft.frame,
      ...draft.sizing,
      fit: true,
    };
    return { layout, keys, origin: draft.outline.origin };
  });
  const seen = new Set<string>();
  return layouts.filter(({ layout }) => seen.size < seen.add(JSON.stringify(layout)).size);
}
