// Times as people type them and as an LMS prints them, in any language whose month names Node knows.
import { namedMonth } from "./month-names.ts";

const CLOCK =
  /(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(?:([ap])(?:\. ?)?m\b\.?)?\s*(?:utc|gmt)?(z\b|[+-]\d\d(?::?\d\d)?)?/i;
/** After the year, Finnish writes 23.59 and French may write 23h59. */
const OTHER_CLOCK = /(?<=\d{4}\D{0,12}\s)(\d{1,2})(?:\.| ?h ?)(\d\d)(?![\d.])/;
const AFTERNOON = /下午|晚上|午後|오후|μ\.?μ|\d (?:م|CH|ÖS)(?!\p{L})|(?:ÖS|\bPM) \d+:/u;
const MORNING = /上午|凌晨|午前|오전|π\.?μ|\d (?:ص|SA|ÖÖ)(?!\p{L})|(?:ÖÖ|\bAM) \d+:/u;

const normalised = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/(?<=\d)T(?=\d)/, " ")
    .replace(OTHER_CLOCK, "$1:$2");

/** Whether it has a year and a clock, even in a calendar or language that `parseTime` cannot read. */
export function looksLikeTime(typed: string): boolean {
  const text = normalised(typed);
  return /\p{Nd}{4}/u.test(text) && /\p{Nd}:\p{Nd}{2}/u.test(text);
}

export const hasOffset = (time: string): boolean => /T.*[Z+-]/.test(time);

/** `2027-03-01`, or `2027-03-01T23:59:00` with any offset given. Null if it is no date or, like 01/02/2027, two. */
export function parseTime(typed: string): string | null {
  const text = normalised(typed);
  const clock = CLOCK.exec(text);
  const rest = text.replace(CLOCK, " ");
  // CST is one zone in Chicago and another in Shanghai.
  const date = /\b(?!OCT|OKT|SAT|SEPT)[A-Z]{2,3}T\b/.test(rest) ? null : parseDate(rest);
  if (date === null || clock === null) return date;
  const [whole, hours, minutes = "", seconds = "00", half = halfOfDay(text), offset] = clock;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  if (Number(`${hour}${minutes}${seconds}`) > 240000 || Number(minutes) > 59 || Number(seconds) > 59) return null;
  return `${date}T${pad(hour)}:${minutes}:${seconds}${offset?.toUpperCase() ?? (/utc|gmt/i.test(whole) ? "Z" : "")}`;
}

function halfOfDay(text: string): string | undefined {
  return AFTERNOON.test(text) ? "p" : MORNING.test(text) ? "a" : undefined;
}

function parseDate(text: string): string | null {
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  const [a = 0, b = 0, c = 0] = numbers;
  const named = numbers.length === 2 ? namedMonth(text) : null;
  if (named) return validDate(Math.max(a, b), named, Math.min(a, b));
  if (numbers.length !== 3) return null;
  if (a > 31) return validDate(a, b, c);
  // Whoever writes dots puts the day first, and so does Vietnamese, which numbers its months.
  if (/\d\.\s*\d|tháng/i.test(text)) return validDate(c, b, a);
  return a === b || a > 12 || b > 12 ? validDate(c, Math.min(a, b), Math.max(a, b)) : null;
}

function validDate(year: number, month: number, day: number): string | null {
  const text = `${year}-${pad(month)}-${pad(day)}`;
  return /^20\d\d-/.test(text) && new Date(text).getUTCDate() === day ? text : null;
}

const pad = (value: number) => String(value).padStart(2, "0");
