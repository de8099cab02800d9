import { expect, test } from "vitest";
import { decodeText } from "../../src/util/decode.ts";
import { gbk } from "../support/encodings.ts";

test.each(["# →→→↓$ ↓←#", "■■■■ ■ □□■ ●●", "██ █ ███", "↑"])("the drawing %s is read as GBK", (text) => {
  expect(decodeText(gbk(text))).toBe(text);
});
