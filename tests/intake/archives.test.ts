import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../support/cli.ts";
import { gbk } from "../support/encodings.ts";
import { rar, sevenZip, tarGz, zip } from "./archives.ts";
import { readArchive, readClass, readFolder } from "./read-class.ts";

const PROGRAM = { "maze.c": "main", "stack.h": "stack" };
const WRAPPED = { "lab/src/maze.c": "main", "lab/src/stack.h": "stack" };

describe("a student's archive", () => {
  test("gives the same files in every format, nested, wrapped or misnamed", async () => {
    const files = {
      "zip.zip": zip(WRAPPED),
      "rar.rar": rar(WRAPPED),
      "7z.7z": await sevenZip(PROGRAM),
      "tar.tar.gz": tarGz(tempFolder(WRAPPED)),
      "tgz.tgz": tarGz(tempFolder(PROGRAM)),
      "xz.tar.xz": execFileSync("xz", { input: gunzipSync(tarGz(tempFolder(WRAPPED))) }),
      "misnamed.zip": rar(PROGRAM),
      "no-extension": zip(PROGRAM),
      "nested.zip": zip({ "a/b.rar": rar({ "c.zip": zip(WRAPPED) }) }),
      "backslashes.zip": zip({ "lab\\maze.c": "main", "lab\\stack.h": "stack" }),
      "beside/copy.zip": zip({ "maze.c": "main" }),
      "beside/maze.c": "main",
      "beside/stack.h": "stack",
    };
    const { work } = await readFolder(files);
    expect(Object.keys(work)).toHaveLength(11);
    for (const [id, contents] of Object.entries(work)) expect(contents, id).toEqual(PROGRAM);
  });

  test.each(["Deflate64", "LZMA", "BZip2"])("may be a zip compressed with %s", async (method) => {
    const files = { "maze.c": "long enough to compress ".repeat(100) };
    const { work } = await readFolder({ "a.zip": await sevenZip(files, "-tzip", `-mm=${method}`) });
    expect(work.a).toEqual(files);
  });

  test("loses its Mac and IDE litter, and its report", async () => {
    const litter = "__MACOSX/._maze.c .DS_Store .git/HEAD .vs/x.cpp x64/Debug/gen.cpp maze.exe maze.pdb 报告.docx";
    const files = { ...PROGRAM, ...Object.fromEntries(litter.split(" ").map((name) => [name, "x"])) };
    const { work, skipped } = await readFolder({ "a.zip": zip(files), "b.tgz": tarGz(tempFolder(files)) });
    expect(work).toEqual({ a: PROGRAM, b: PROGRAM });
    expect(skipped).toEqual({ a: [], b: [] });
  });

  test("keeps Chinese names, in GBK or UTF-8", async () => {
    const legacy = tempFolder();
    writeFileSync(Buffer.concat([Buffer.from(`${legacy}/`), gbk("迷宫.c")]), "main");
    const { work } = await readFolder({
      "gbk.zip": zip([{ name: gbk("迷宫.c"), content: "main" }]),
      "mac.zip": zip([{ name: Buffer.from("迷宫.c"), content: "main" }]),
      "7z.7z": await sevenZip({ "迷宫.c": "main" }),
      "tar.tar.gz": tarGz(tempFolder({ "迷宫.c": "main" })),
      "pax.tar.gz": tarGz(tempFolder({ "迷宫.c": "main" }), "--format=pax"),
      "gbk-tar.tar.gz": tarGz(legacy),
    });
    for (const [id, contents] of Object.entries(work)) expect(contents, id).toEqual({ "迷宫.c": "main" });
  });

  test("that is broken is named, and affects nobody else", async () => {
    const flipped = zip({ "maze.c": "int main(void) { return 0; }" });
    flipped[40] ^= 0xff;
    const deep = Array.from({ length: 7 }).reduce<Buffer>((inner) => zip({ "a.zip": inner }), zip(PROGRAM));
    const { work } = await readArchive(
      zip({
        "fine.zip": zip(PROGRAM),
        "cut.zip": zip(PROGRAM).subarray(0, 60),
        "flipped.zip": flipped,
        "empty.zip": "",
        "text.rar": "a link to my drive",
        "cut-7z.7z": (await sevenZip(PROGRAM)).subarray(0, 60),
        "cut-tar.tgz": tarGz(tempFolder(PROGRAM)).subarray(0, 60),
        "locked.zip": zip([{ name: "maze.c", content: "main", encrypted: true }]),
        "locked-7z.7z": await sevenZip(PROGRAM, "-psecret"),
        "locked-names.7z": await sevenZip(PROGRAM, "-psecret", "-mhe"),
        "deep.zip": deep,
        "liar.zip": zip([{ name: "maze.c", content: Buffer.alloc(2 ** 24), declaredSize: 10 }]),
      }),
    );
    const cause = (pattern: RegExp) => expect.stringMatching(pattern);
    expect(work).toEqual({
      fine: PROGRAM,
      cut: cause(/^cut.zip is corrupt/),
      flipped: cause(/^flipped.zip is corrupt/),
      empty: cause(/^empty.zip is empty/),
      text: cause(/^text.rar is corrupt/),
      "cut-7z": cause(/^cut-7z.7z is corrupt/),
      "cut-tar": cause(/^cut-tar.tgz is corrupt/),
      locked: cause(/^locked.zip is encrypted/),
      "locked-7z": cause(/^locked-7z.7z is encrypted/),
      "locked-names": cause(/^locked-names.7z is .*encrypted/),
      deep: cause(/^deep.zip.* over 5 archives deep/),
      liar: cause(/^liar.zip is corrupt/),
    });
  });
});

describe("links and paths that leave a submission", () => {
  test("are named and never read", async () => {
    const outside = join(tempFolder({ "secret.c": "secret" }), "secret.c");
    const linked = tempFolder(PROGRAM);
    symlinkSync(outside, join(linked, "link.c"));
    const folder = tempFolder({
      "folder/maze.c": "main",
      "folder/stack.h": "stack",
      "tar.tar.gz": tarGz(linked),
      "zip.zip": zip([
        { name: "maze.c", content: "main" },
        { name: "stack.h", content: "stack" },
        { name: "link.c", content: outside, mode: 0o120777 },
        { name: "../folder/maze.c", content: "planted" },
      ]),
      "rar.rar": rar({ ...PROGRAM, "../maze.c": "planted" }),
    });
    symlinkSync(outside, join(folder, "folder/link.c"));
    execFileSync("mkfifo", [join(folder, "folder/pipe.c")]);
    symlinkSync(linked, join(folder, "linked"));
    const { work, skipped } = await readClass(folder);
    const linkedCause = "linked is a symbolic link, and was not read";
    expect(work).toEqual({ folder: PROGRAM, tar: PROGRAM, zip: PROGRAM, rar: PROGRAM, linked: linkedCause });
    expect(skipped.folder).toEqual(["link.c (a symbolic link)", "pipe.c (not a regular file)"]);
    expect(skipped.tar).toEqual(["tar.tar.gz/link.c (a symbolic link)"]);
    expect(skipped.zip.join()).toMatch(/leaves its folder.*link.c \(a symbolic link/);
    expect(skipped.rar.join()).toMatch(/leaves its folder/);
  });

  test("cannot reach another student in the class's archive", async () => {
    const { work, skipped } = await readArchive(zip({ "a/maze.c": "a", "b/maze.c": "b", "b/../a/maze.c": "planted" }));
    expect(work).toEqual({ a: { "maze.c": "a" }, b: { "maze.c": "b" } });
    expect(skipped.b).toEqual(["../a/maze.c (a path that leaves its folder)"]);
  });
});

describe("the limits", () => {
  test("refuse a source file by its size, unread, but let a large video or data file by", async () => {
    const folder = tempFolder({ "huge/maze.c": "", "video/maze.c": "main", "video/demo.mp4": "", "video/log.txt": "" });
    for (const name of ["huge/maze.c", "video/demo.mp4", "video/log.txt"]) truncateSync(join(folder, name), 2 ** 33);
    const { work, skipped } = await readClass(folder);
    expect(work).toEqual({ huge: "maze.c is over the limit of 8 MB", video: { "maze.c": "main" } });
    expect(skipped.video).toEqual(["log.txt is over the limit of 8 MB"]);
  });

  test("refuse too many files, too many bytes and too long a name", async () => {
    const many = (count: number, declaredSize?: number) =>
      zip(Array.from({ length: count }, (_, index) => ({ name: `${index}.c`, declaredSize })));
    const { work, skipped } = await readFolder({
      "many.zip": many(2001),
      "large.zip": many(100, 2 ** 22),
      "long.zip": zip({ ...PROGRAM, [".a".repeat(30_000)]: "" }),
    });
    expect(work).toEqual({
      many: "2001 files are over the limit of 2000",
      large: "the submission is over the limit of 256 MB",
      long: PROGRAM,
    });
    expect(skipped.long.join()).toMatch(/too long a name/);
  });

  test("stop a compressed stream that does not declare its size", async () => {
    const member = gzipSync(Buffer.alloc(2 ** 24));
    const { work } = await readFolder({ "bomb.tar.gz": Buffer.concat(Array(200).fill(member)) });
    expect(work.bomb).toBe("bomb.tar.gz, unpacked, is over the limit of 512 MB");
  });

  test("skip folders nested too deep", async () => {
    const folder = tempFolder({ "deep/maze.c": "main" });
    mkdirSync(join(folder, "deep", "a/".repeat(50)), { recursive: true });
    expect((await readClass(folder)).skipped.deep.join()).toMatch(/too deep/);
  });
});
