// `<name>_<participant id>_assignsubmission_<plugin>`, a folder, or else the start of each file's name.
import { groupBy } from "../../util/group-by.ts";
import { Unreadable } from "../limits.ts";
import type { Node } from "../tree.ts";
import { type Claim, contentsOf, type LmsDownload, NO_DETAILS, parseNames } from "./claim.ts";

const NAME = /^(?<name>.*?)_(?<participant>\d+)_assignsubmission_(?<plugin>[a-z]+)_?(?<file>.*)$/s;

type Fields = Readonly<Record<"name" | "participant" | "plugin" | "file", string>>;

export function moodleDownload(children: readonly Node[]): LmsDownload | null {
  const names = parseNames<Fields>(children, NAME);
  if (!names) return null;
  const claims = [...groupBy(names.parsed, ({ fields }) => fields.participant)].map(([id, [first, ...more]]): Claim => {
    const { name } = first.fields;
    const uploads = [first, ...more].filter(({ fields }) => fields.plugin === "file");
    return {
      ...NO_DETAILS,
      id,
      key: id,
      name,
      // Moodle takes the participant from the second part of a feedback folder's name.
      lmsKeys: {
        moodle: id,
        moodleFolder: `${name.replaceAll("_", " ")}_${id}_assignsubmission_file${first.node.name.endsWith("_") ? "_" : ""}`,
      },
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
