// `<name>_<participant id>_assignsubmission_<plugin>`, a folder, or else the start of each file's name.
// A team's has the group's name and id, and the default group has no id (mod/assign/classes/downloader.php).
import { groupBy } from "../../util/group-by.ts";
import { Unreadable } from "../limits.ts";
import type { Node } from "../tree.ts";
import { type Claim, contentsOf, type LmsDownload, NO_DETAILS, parseNames } from "./claim.ts";

const NAME = /^(?<name>.*?)(?:_(?<participant>\d+))?_assignsubmission_(?<plugin>[a-z]+)_?(?<file>.*)$/s;

type Fields = Readonly<Record<"name" | "plugin" | "file", string> & { participant?: string }>;

export function moodleDownload(children: readonly Node[]): LmsDownload | null {
  const names = parseNames<Fields>(children, NAME);
  if (!names) return null;
  const owners = groupBy(names.parsed, ({ fields }) => fields.participant ?? fields.name);
  // Blind marking calls everyone "Participant", in the site's language.
  const isAnonymous = owners.size > 1 && new Set(names.parsed.map(({ fields }) => fields.name)).size === 1;
  const claims = [...owners].map(([id, [first, ...more]]): Claim => {
    const { name, participant } = first.fields;
    const folder = `${name.replaceAll("_", " ")}_${id}_assignsubmission_file${first.node.name.endsWith("_") ? "_" : ""}`;
    const uploads = [first, ...more].filter(({ fields }) => fields.plugin === "file");
    return {
      ...NO_DETAILS,
      id,
      key: id,
      name,
      isAnonymous,
      // Moodle takes a feedback folder's owner from the number in its name.
      lmsKeys: participant ? { moodle: id, moodleFolder: folder } : {},
      labels: [name, uploads.map(({ fields }) => fields.file).join(" ")],
      sources: [first.node, ...more.map(({ node }) => node)],
      nodes: () => {
        if (uploads.length === 0) throw new Unreadable((words) => words.intake.typedAnswer(first.node.name));
        return uploads.flatMap(({ node, fields: { file } }) => (file ? [{ ...node, name: file }] : contentsOf(node)));
      },
    };
  });
  return { lms: "moodle", claims, unmatched: [], others: names.others };
}
