// Text as Windows saves it.
import { execFileSync } from "node:child_process";

export const gbk = (text: string) => execFileSync("iconv", ["-f", "UTF-8", "-t", "GBK"], { input: text });
export const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
