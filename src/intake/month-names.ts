// The words of a date in the languages that an LMS may be set to, taken from Node's own calendar data.

const OTHER_LOCALES = [
  "de de-AT fr es pt it nl sv da nb fi pl cs tr ru id uk be bg ca gl eu el he ar ar-SY hu ro hr sr sr-Latn",
  "bs sk sl et lt lv is ms hi bn ta ur ka hy kk az uz sq mk cy ga af sw fil",
].flatMap((line) => line.split(" "));

interface Calendar {
  readonly months: ReadonlyMap<string, number>;
  readonly weekdays: ReadonlySet<string>;
}

/** Without the prefix ב, with which Hebrew says "in March". */
const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll(" ב", " ")
    .match(/[\p{L}\p{M}]{3,}/gu) ?? [];

function calendarOf(locale: string): Calendar {
  const names = (options: Intl.DateTimeFormatOptions, part: "month" | "weekday"): string[][] => {
    const format = new Intl.DateTimeFormat(locale, { ...options, calendar: "gregory" });
    // The 15ths of a year's months fall on every day of the week.
    return Array.from({ length: 12 }, (_, month) =>
      wordsOf(format.formatToParts(new Date(2000, month, 15)).find(({ type }) => type === part)?.value ?? ""),
    );
  };
  // Many languages inflect a month that follows a day.
  const forms = [{ month: "long" }, { month: "long", day: "numeric" }, { month: "short", day: "numeric" }] as const;
  const months = forms.flatMap((form) =>
    names(form, "month").flatMap((words, index) => (words.length === 1 ? [[words[0]!, index + 1] as const] : [])),
  );
  return { months: new Map(months), weekdays: new Set(names({ weekday: "long" }, "weekday").flat()) };
}

const calendars = new Map<string, Calendar>();

function cachedCalendar(locale: string): Calendar {
  if (!calendars.has(locale)) calendars.set(locale, calendarOf(locale));
  return calendars.get(locale)!;
}

/** The month that `text` names, from 1. Null if it names none, or if languages disagree on it. */
export function namedMonth(text: string): number | null {
  const words = wordsOf(text);
  if (words.length === 0) return null;
  const readings: { at: number; month: number }[] = [];
  for (const locale of ["en", ...OTHER_LOCALES]) {
    const { months, weekdays } = cachedCalendar(locale);
    // A weekday comes first, and may look like a month: Spanish "mar" is Tuesday.
    const at = words.findLastIndex((word) => months.has(word));
    if (at < 0) continue;
    const month = months.get(words[at]!)!;
    // The weekday tells the language: "listopada" is October in Croatian and November in Polish.
    if (words.some((word) => weekdays.has(word)) || (locale === "en" && at === words.length - 1)) return month;
    readings.push({ at, month });
  }
  const last = Math.max(...readings.map(({ at }) => at));
  const [month = null, ...others] = new Set(readings.filter(({ at }) => at === last).map((each) => each.month));
  return others.length === 0 ? month : null;
}
