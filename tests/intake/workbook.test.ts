import { join } from "node:path";
import { utils, write } from "@e965/xlsx";
import { expect, test } from "vitest";
import { readTable } from "../../src/intake/table-file.ts";
import { tempFolder } from "../support/cli.ts";
import { readFolder } from "./read-class.ts";

function workbook(sheets, { hidden = [], merges = [] } = {}) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(
      book,
      { ...utils.aoa_to_sheet(rows), "!merges": merges.map((range) => utils.decode_range(range)) },
      name,
    );
  book.Workbook = { Sheets: book.SheetNames.map((name) => ({ Hidden: Number(hidden.includes(name)) })) };
  return write(book, { type: "buffer" });
}
const rowsOf = async (bytes) =>
  (await readTable(join(tempFolder({ "t.xlsx": bytes }), "t.xlsx"))).rows.map(({ cells }) => cells);
const idsOf = async (bytes) => (await readFolder({}, bytes)).submissions.map(({ id }) => id);
const MARCH_1 = 46447;

test.each([
  [{ t: "n", v: 7, z: "000" }, "007"],
  [{ t: "n", v: 7.5, z: "0" }, "7.5"],
  [{ t: "n", v: 0.1 + 0.2 }, "0.3"],
  [{ t: "n", v: 0.8, z: "0%" }, "80%"],
  [{ t: "n", v: 202301001001 }, "202301001001"],
  [{ t: "n", v: MARCH_1, z: "yyyy-mm-dd hh:mm" }, "2027-03-01T00:00:00"],
  [{ t: "n", v: MARCH_1, z: 'yyyy"年"m"月"d"日"' }, "2027-03-01"],
  [{ t: "n", v: MARCH_1 + 1439 / 1440, z: "m/d/yy" }, "2027-03-01T23:59:00"],
  [{ t: "n", v: 75, f: "70+5" }, "75"],
  [{ t: "e", v: 0x2a }, "#N/A"],
])("the cell %j reads as %s", async (cell, text) => {
  expect((await rowsOf(workbook({ Only: [["id", cell]] })))[0][1]).toBe(text);
});

test("hidden sheets and notes are left out, and sheets with one header are one list", async () => {
  const sheets = {
    Old: [["id"], ["old"]],
    Notes: [["Read me"]],
    A: [["id"], ["a"]],
    B: [["Section B"], ["id"], ["b"]],
  };
  expect(await idsOf(workbook(sheets, { hidden: ["Old"] }))).toEqual(["a", "b"]);
});

test("a merged cell belongs to each of its rows", async () => {
  const rows = await rowsOf(workbook({ Only: [["id", "team"], ["a", "Red"], ["b"]] }, { merges: ["B2:B3"] }));
  expect(rows[2]).toEqual(["b", "Red"]);
});

test.each([
  [
    {
      A: [["id"], ["a"]],
      B: [
        ["id", "score"],
        ["a", 1],
      ],
    },
    /the sheets "A", "B" hold different tables/,
  ],
  [
    {
      A: [
        ["id", "submitted"],
        ["a", { t: "n", f: "NOW()" }],
      ],
    },
    /the formula in B2 has no value/,
  ],
  [{ A: [["id"], ["a"]], B: [["id"], [{ t: "e", v: 0x17 }]] }, /\[B\], line 2: a cell holds the error #REF!/],
  [{ A: [["id"], [2023010010012345000]] }, /has rounded the id/],
])("a workbook is refused with the cause: %#", async (sheets, message) => {
  await expect(idsOf(workbook(sheets))).rejects.toThrow(message);
});
