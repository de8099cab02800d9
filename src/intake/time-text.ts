// Times as people type them and as an LMS prints them, in any language whose month names Node knows.

const LOCALES = "en de fr es pt it nl sv da nb fi pl cs tr ru id".split(" ");
const CLOCK =
  /(\d{1,2})[:：](\d\d)(?:[:：](\d\d)(?:\.\d+)?)?\s*(?:([ap])\.?m\b\.?)?\s*(?:utc|gmt)?(z\b|[+-]\d\d(?::?\d\d)?)?/i;

/** `2027-03-01`, or `2027-03-01T23:59:00` with any offset given. Null if it is no date or, like 01/02/2027, two. */
export function parseTime(typed: string): string | null {
  const text = typed.normalize("NFKC").replace(/(?<=\d)T(?=\d)/, " ");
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
  return /下午|晚上|午後/.test(text) ? "p" : /上午|凌晨|午前/.exec(text)?.[0];
}

function parseDate(text: string): string | null {
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  // A weekday comes first, and may look like a month: Spanish "mar" is Tuesday.
  const named = text
    .match(/\p{L}{3,}/gu)
    ?.flatMap((word) => monthNumbers().get(word.toLowerCase()) ?? [])
    .at(-1);
  const [a = 0, b = 0, c = 0] = numbers;
  if (named && numbers.length === 2) return validDate(Math.max(a, b), named, Math.min(a, b));
  if (numbers.length !== 3) return null;
  if (a > 31) return validDate(a, b, c);
  // Whoever writes dots puts the day first.
  if (/\d\.\s*\d/.test(text)) return validDate(c, b, a);
  return a === b || a > 12 || b > 12 ? validDate(c, Math.min(a, b), Math.max(a, b)) : null;
}

function validDate(year: number, month: number, day: number): string | null {
  const text = `${year}-${pad(month)}-${pad(day)}`;
  return /^20\d\d-/.test(text) && new Date(text).getUTCDate() === day ? text : null;
}

const pad = (value: number) => String(value).padStart(2, "0");

let months: ReadonlyMap<string, number> | undefined;

function monthNumbers(): ReadonlyMap<string, number> {
  months ??= new Map(
    LOCALES.toReversed().flatMap((locale) =>
      (["short", "long"] as const).flatMap((month) => {
        const format = new Intl.DateTimeFormat(locale, { month, day: "numeric" });
        return Array.from({ length: 12 }, (_, index) => {
          const name = format.formatToParts(new Date(2000, index, 15)).find(({ type }) => type === "month");
          return [name?.value.toLowerCase().replace(".", "") ?? "", index + 1] as const;
        });
      }),
    ),
  );
  return months;
}
