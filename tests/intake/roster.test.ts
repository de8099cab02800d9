import { describe, expect, test } from "vitest";
import writeXlsx from "write-excel-file/node";
import { gbk } from "../support/encodings.ts";
import { zip } from "./archives.ts";
import { readArchive, readFolder } from "./read-class.ts";

const ROSTER = "学号,姓名\n2023001,张三\n2023002,李四\n2023003,李四\n007,王五\n";
const peopleIn = async (roster: string | Uint8Array) =>
  (await readFolder({}, roster)).submissions.map(({ id, name }) => `${id} ${name}`);
const PEOPLE = ["007 王五", "2023001 张三", "2023002 李四", "2023003 李四"];

describe("a roster", () => {
  test.each([
    ["a BOM and CRLF", `\ufeff${ROSTER.replaceAll("\n", "\r\n")}`],
    ["GBK", gbk(ROSTER)],
    ["UTF-16 and tabs", Buffer.from(`\ufeff${ROSTER.replaceAll(",", "\t")}`, "utf16le")],
    ["Excel's sep line", `sep=;\n${ROSTER.replaceAll(",", ";")}`],
    ["a title, blank rows and a total", `数据结构 点名册\n\n${ROSTER},\n合计,4\n`],
    ["ids kept as text", ROSTER.replace("007", '="007"').replace("2023001", "'2023001")],
    ["no header", ROSTER.replace("学号,姓名\n", "")],
    ["a student listed twice", `${ROSTER}007,王五\n`],
  ])("may have %s", async (_, roster) => {
    expect(await peopleIn(roster)).toEqual(PEOPLE);
  });

  test("may be in Windows-1252, or have spaces around a quoted name", async () => {
    expect(await peopleIn(Buffer.from("id;name\n1;Größe Müßig\n2;Élève Año\n", "latin1"))).toEqual([
      "1 Größe Müßig",
      "2 Élève Año",
    ]);
    expect(await peopleIn('id, name, class\n1, "Last, First" , A\n2,"Says, ""hi"", ""bye""",B\n')).toEqual([
      "1 Last, First",
      '2 Says, "hi", "bye"',
    ]);
  });

  test("gives a student on two rows the later time, in either order", async () => {
    const { submissions } = await readFolder(
      {},
      "id,submitted\na,2027-03-05 10:00\na,2027-03-01 10:00\nb,2027-03-01 10:00\nb,2027-03-05 10:00\nb,\n",
    );
    expect(submissions.map(({ submittedAt }) => submittedAt)).toEqual(Array(2).fill("2027-03-05T10:00:00"));
  });

  test("may be an xlsx file, with ids as text or as numbers", async () => {
    const rows = [["名单"], ["序号", "学号", "姓名"], [1, "007", "王五"], [2, 202301001001, "张三"]];
    expect(await peopleIn(await writeXlsx(rows).toBuffer())).toEqual(["007 王五", "202301001001 张三"]);
  });

  test.each([
    [`${ROSTER}2.02301E+11,赵六\n`, /line 6: a spreadsheet has rounded the id to 2.02301E\+11/],
    [`${ROSTER}007,赵六\n`, /line 6: the id 007 is also on line 5/],
    [`${ROSTER},赵六\n`, /line 6: 赵六 has no id/],
    [`${ROSTER}#N/A,赵六\n`, /line 6: a cell holds the error #N\/A/],
    ["id,submitted\n1,#REF!\n", /line 2: a cell holds the error #REF!/],
    ["id,submitted\n1,2027-03-01 10:00\n1,2027-03-01 09:00Z\n", /line 3: give a time zone both here and on line 2/],
    ["ID number,Identifier,Grade,Time (submission),Time (grade)\n1,Participant 1,,-,-", /columns were moved/],
    ["who,class\nsomeone,1\n", /no column of ids/],
    ["id,name\n", /lists no students/],
    ["id,submitted\n1,01/02/2027\n", /line 2: "01\/02\/2027" is not a clear date/],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), /save it as .xlsx or CSV/],
  ])("is refused with the cause: %#", async (roster, message) => {
    await expect(peopleIn(roster)).rejects.toThrow(message);
  });
});

describe("matching", () => {
  test.each(["2023001_张三", "Project3-2023001-张三", "3组-2023001张三", "lab2023001", "张三", "２０２３００１"])(
    "finds the student in %s",
    async (name) => {
      const { work } = await readFolder({ [`${name}/maze.c`]: "main" }, ROSTER);
      expect(work).toEqual({ 2023001: { "maze.c": "main" }, 2023002: "missing", 2023003: "missing", "007": "missing" });
    },
  );

  test.each([
    ["李四", ["2023002", "2023003"]],
    ["2023001_2023002", ["2023001", "2023002"]],
    ["2023001_王五", ["007", "2023001"]],
    ["2023999_张三", ["2023001"]],
    ["20230011", []],
  ])("never guesses whose %s is", async (name, held) => {
    const { work, strays } = await readFolder({ [`${name}.c`]: "main" }, ROSTER);
    const accounted = Object.entries(work).filter(([, state]) => state !== "missing");
    expect(Object.fromEntries(accounted)).toEqual(
      Object.fromEntries(held.map((id) => [id, expect.stringContaining("cannot tell whose")])),
    );
    expect(strays).toEqual([`${name}.c`]);
  });

  test("joins Canvas names to a plain roster, but not two accounts to one student", async () => {
    const files = { "lastfirst_101_9001_a.c": "1", "sakename_102_9002_a.c": "2", "sakename_103_9003_a.c": "3" };
    const { work } = await readFolder(files, "id,name\ns1,First Last\ns2,Name Sake\n");
    expect(work).toEqual({ s1: { "a.c": "1" }, s2: expect.stringContaining("cannot tell which") });
  });
});

describe("of several attempts", () => {
  const attempts = (...entries: [string, number][]) =>
    readArchive(zip(entries.map(([name, day]) => ({ name, day, content: zip({ "maze.c": name }) }))), ROSTER);

  test("the latest counts, by date or by number, and the others are listed", async () => {
    const byDate = await attempts(["2023001_b.zip", 1], ["2023001_a.zip", 2]);
    expect([byDate.work[2023001], byDate.strays]).toEqual([{ "maze.c": "2023001_a.zip" }, ["2023001_b.zip"]]);
    const byNumber = await attempts(["2023001.zip", 1], ["2023001(2).zip", 1], ["2023001 (1).zip", 1]);
    expect(byNumber.work[2023001]).toEqual({ "maze.c": "2023001(2).zip" });
  });

  test("a later report does not turn the program into a zero", async () => {
    const download = zip([
      { name: "2023001_code.zip", day: 1, content: zip({ "maze.c": "main" }) },
      { name: "2023001_report.zip", day: 2, content: zip({ "report.docx": "" }) },
    ]);
    expect((await readArchive(download, ROSTER)).work[2023001]).toMatch(/the latest attempt holds no code/);
  });

  test("none counts if the order is unclear", async () => {
    expect((await attempts(["2023001_a.zip", 1], ["2023001_b.zip", 1])).work[2023001]).toMatch(/which is the latest/);
    expect((await attempts(["2023001.zip", 2], ["2023001(1).zip", 1])).work[2023001]).toMatch(/which is the latest/);
  });
});
