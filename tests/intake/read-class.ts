import { join } from "node:path";
import { openIntake } from "../../src/intake/intake.ts";
import { tempFolder, writeFiles } from "../support/cli.ts";
import type { Files } from "./archives.ts";

/** What intake makes of a class: for each id its files' texts, why it is unreadable, or "missing". */
export async function readClass(path: string, rosterText?: string | Uint8Array, groupsText?: string) {
  const roster = rosterText && join(tempFolder({ "roster.csv": rosterText }), "roster.csv");
  const groups = groupsText && join(tempFolder({ "groups.csv": groupsText }), "groups.csv");
  const intake = await openIntake(path, { roster, groups, exclude: [] });
  const [work, skipped] = [{}, {}];
  for (const { id, load } of intake.submissions) {
    const contents = await load?.();
    if (contents?.kind !== "files") work[id] = contents?.cause ?? "missing";
    else {
      work[id] = Object.fromEntries(contents.files.map((file) => [file.path, Buffer.from(file.bytes).toString()]));
      skipped[id] = contents.skipped;
    }
  }
  return { ...intake, work, skipped, strays: intake.unmatched.map(({ file }) => file) };
}

export const readFolder = (files: Files, roster?: string | Uint8Array, groups?: string) =>
  readClass(tempFolder(files), roster, groups);

export function readArchive(bytes: Uint8Array, roster?: string, name = "download.zip") {
  const folder = tempFolder();
  writeFiles(folder, { [name]: bytes });
  return readClass(join(folder, name), roster);
}
