// Keeps versions of a program apart. One version uses a file from another's folder only if its code names that file.
import { posix } from "node:path";
import { wholeName } from "../source/mentions.ts";
import { stemOf } from "../source/paths.ts";
import { type Source, wordsOf } from "../source/sources.ts";

const VERSION_NAME = /(?:^|[^a-z])(?:v\d|ver(?:sion)?|old|new|final|draft|bak|backup|copy)(?![a-z])|副本|备份|旧|版/i;

const folderOf = ({ path }: Source): string => path.slice(0, path.lastIndexOf("/") + 1);

function areVersions(a: Source, b: Source): boolean {
  if (stemOf(a.path) === stemOf(b.path)) return true;
  const [ours, theirs] = [folderOf(a).split("/"), folderOf(b).split("/")];
  const differing = [...ours, ...theirs].filter((name) => !(ours.includes(name) && theirs.includes(name)));
  return differing.some((name) => VERSION_NAME.test(name));
}

const importsFolder = (text: string, folder: string): boolean =>
  new RegExp(String.raw`\b(?:import|from|include|require)\b.{0,80}${wholeName(folder)}(?:[./]| import)`).test(text);

/** The sources without those in the folders of other versions of `start`. */
export function ownVersion(start: Source, starts: readonly Source[], sources: readonly Source[]): readonly Source[] {
  const home = folderOf(start);
  const rivals = new Set(starts.filter((other) => folderOf(other) !== home && areVersions(start, other)).map(folderOf));
  if (rivals.size === 0) return sources;
  const deepestFirst = [home, ...rivals].sort((a, b) => b.length - a.length);
  const ownerOf = ({ path }: Source) => deepestFirst.find((folder) => path.startsWith(folder));
  const own = sources.filter((source) => ownerOf(source) === home);
  const names = new Set(own.map(({ path }) => posix.basename(path)));
  const isAskedFor = (source: Source, owner: string): boolean => {
    const [name, stem] = [posix.basename(source.path), stemOf(source.path)];
    if (names.has(name) && stem !== "__init__") return false;
    if (!home.startsWith(owner)) return own.some(({ text }) => importsFolder(text, posix.basename(owner)));
    // A corrected file may be handed in without the files around it that did not change.
    return !starts.includes(source) && own.some((each) => wordsOf(each).has(stem) || each.text.includes(`${stem}.`));
  };
  return sources.filter((source) => {
    const owner = ownerOf(source);
    const isHeader = /\.h\w*$/i.test(source.path);
    return owner === undefined || owner === home || isHeader || isAskedFor(source, owner);
  });
}
