import { expect, test } from "vitest";
import { decodeText, detectEncoding } from "../../src/util/decode.ts";
import { printable } from "../../src/util/printable.ts";

const gbk = Buffer.from("cedebde2", "hex");

test.each([
  ["UTF-8", Buffer.from("无解")],
  ["UTF-8 with a BOM", Buffer.from("\ufeff无解")],
  ["GBK", gbk],
  ["UTF-16LE", Buffer.from("\ufeff无解", "utf16le")],
  ["UTF-16BE", Buffer.from("\ufeff无解", "utf16le").swap16()],
])("%s is decoded", (_name, bytes) => {
  expect(decodeText(bytes)).toBe("无解");
});

test("GBK is found after a long run of ASCII", () => {
  expect(decodeText(Buffer.concat([Buffer.from("0 1 ".repeat(100_000)), gbk])).slice(-2)).toBe("无解");
});

test("a GBK name that is also valid UTF-8 is settled by its neighbours", () => {
  expect(detectEncoding([Buffer.from("d6a3ceb0", "hex"), gbk])).toBe("GB18030");
});

const inSource = (text) =>
  Buffer.concat([Buffer.from('int main(void) { if (!walk(r, c)) puts("'), text, Buffer.from('"); }')]);

test.each([
  ["c3bbd3d0c2b7", "没有路"],
  ["c3d4b9ac", "迷宫"],
  ["c2b7beb6", "路径"],
  ["63f474e9", "côté"],
  ["4772f6df65", "Größe"],
  ["736f6c75e7e36f", "solução"],
  ["69749273", "it’s"],
])("%s is %s, alone or in a source file", (hex, word) => {
  expect(decodeText(Buffer.from(hex, "hex"))).toBe(word);
  expect(decodeText(inSource(Buffer.from(hex, "hex")))).toContain(`"${word}"`);
});

test.each(["\xff\0\n", "\0\0\xdb\0\xdb\0\n", "\x81"])("ASCII is still read after the stray bytes %j", (stray) => {
  expect(decodeText(Buffer.from(`${stray}(0,0) (0,1)`, "latin1"))).toContain("(0,0) (0,1)");
});

test.each([gbk, Buffer.from("无解")])("a stray byte does not spoil the Chinese after it", (bytes) => {
  expect(decodeText(Buffer.concat([Buffer.from("ff000a", "hex"), bytes]))).toContain("无解");
});

test.each(["sem solução", "···\n·°·", "«é»x", "é à", "где", "5 µs"])("%s stays UTF-8", (text) => {
  expect(decodeText(Buffer.from(text))).toBe(text);
});

test("printable text has no escape codes or control characters", () => {
  expect(printable("\x1b[31ma\x1b[0m\r\n\0\u202eb\t😀")).toBe("a\n\ufffd\ufffdb\t😀");
});
