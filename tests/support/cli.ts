import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { execa, type Options } from "execa";
import { afterAll } from "vitest";

export const projectRoot = resolve(import.meta.dirname, "../..");
export const gradeBin = join(projectRoot, "dist/grade.js");

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export const readText = (...path: string[]) => readFileSync(join(...path), "utf8");

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** A folder holding `files`, removed when the test file ends. */
export function tempFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "grade-test-"));
  folders.push(folder);
  writeFiles(folder, files);
  return folder;
}

/** Runs the built command as a user would. */
export async function grade(args: string[], options: Options = {}) {
  const { exitCode, stdout, stderr } = await execa(process.execPath, [gradeBin, ...args], {
    reject: false,
    ...options,
  });
  return { exitCode, stdout: stdout as string, stderr: stderr as string };
}
