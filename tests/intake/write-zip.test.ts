import { expect, test } from "vitest";
import { withFixedDates } from "../../src/report/exports/zip.ts";
import { unzip, zip } from "./archives.ts";

test("equal files give equal bytes, whenever they were zipped", async () => {
  const zippedOn = (day) =>
    withFixedDates(
      zip([
        { name: "报告/a.txt", content: "text", day },
        { name: "empty", day },
      ]),
    );
  expect(await zippedOn(1)).toEqual(await zippedOn(2));
  expect(await unzip(await zippedOn(1))).toEqual({ "报告/a.txt": "text", empty: "" });
});
