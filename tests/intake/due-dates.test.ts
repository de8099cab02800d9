import { Settings } from "luxon";
import { expect, onTestFinished, test } from "vitest";
import { parseTime } from "../../src/intake/time-text.ts";
import { loadLateRule } from "../../src/scoring/lateness.ts";
import { readFolder } from "./read-class.ts";

const LATE = {
  deadline: "2027-03-01 23:59",
  timeZone: "Europe/London",
  percentPerDay: 10,
  maxPercent: 100,
  graceMinutes: 0,
};

test.each("de fr es pt it nl fi pl cs hr hu ru uk el tr he ar ca et lt vi ko ja zh-CN zh-TW".split(" "))(
  "a time is read in every month of the language %s",
  (locale) => {
    const format = new Intl.DateTimeFormat(locale, {
      dateStyle: "full",
      timeStyle: "short",
      timeZone: "UTC",
      numberingSystem: "latn",
    });
    const times = Array.from({ length: 12 }, (_, month) => new Date(Date.UTC(2027, month, 8, month % 2 ? 23 : 9, 59)));
    expect(times.map((time) => parseTime(format.format(time)))).toEqual(
      times.map((time) => time.toISOString().slice(0, 19)),
    );
  },
);

/** Each row is a status, a due date and the day of submission, under headers that the grader has no words for. */
async function lateness(...rows) {
  const header =
    "Tunnus,Nimi,Puhelin,Tila,Alkaa,Määräaika,Sulkeutuu,Arvosana,Enintään,Muokattu (palautus),Muokattu (arvosana)";
  const body = rows.map(
    ([status, due, day], index) => `Osallistuja ${index},Nimi,,"${status}",,"${due}",,,100,"${on(day)}",-`,
  );
  const { submissions } = await readFolder({}, [header, ...body].join("\n"));
  const rule = await loadLateRule(LATE, "moodle");
  return submissions.map((student) => rule(student, null)).map(({ kind, days }) => days ?? kind);
}
const on = (day) => `${day}. maaliskuuta 2027, 10.00`;

test("Moodle's due dates and extensions are found by their place, however many students have them", async () => {
  expect(
    await lateness(
      ["Lähetetty", on(8), 5],
      ["Lähetetty", on(8), 5],
      ["Lähetetty - 1 päivä myöhässä", on(8), 9],
      [`Lähetetty – Lisäaikaa: ${on(6)}`, on(1), 5],
      ["Lähetetty - 2 päivää myöhässä", on(1), 3],
      ["Lähetetty - 2 tuntia myöhässä", "28. helmikuuta 2027, 10.00", 1],
    ),
  ).toEqual(["on-time", "on-time", 1, "on-time", 2, "on-time"]);
});

test("nothing is deducted from a due date that cannot be read", async () => {
  const extension = "Lisäaikaa: 17 اسفند 1405, 23:59";
  const rows = [
    [`Lähetetty - ${extension}`, "", 5],
    [`Lähetetty - 1 päivä myöhässä - ${extension}`, "", 9],
  ];
  expect(await lateness(...rows)).toEqual(["on-time", "unknown"]);
});

test.each(["2027-07-01", "2027-12-01"])(
  "an hour that occurs twice favours the student, when graded on %s",
  async (day) => {
    const { now } = Settings;
    onTestFinished(() => void (Settings.now = now));
    Settings.now = () => Date.parse(day);
    Settings.resetCaches();
    const kind = async (deadline, submittedAt) =>
      (await loadLateRule({ ...LATE, deadline }, "plain"))({ submittedAt, lmsKeys: {} }, null).kind;
    expect(await kind("2027-10-31 01:30", "2027-10-31T01:15:00Z")).toBe("on-time");
    expect(await kind("2027-10-31 00:45Z", "2027-10-31T01:30:00")).toBe("on-time");
    expect(await kind("2027-10-31 00:45Z", "2027-10-31T01:30:00Z")).toBe("late");
  },
);
