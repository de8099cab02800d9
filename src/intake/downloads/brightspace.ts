// `<user id>-<assignment id> - <name> - <Mar 1, 2027 905 AM>` for each attempt: a folder, or the start of each file's name.
import { groupBy } from "../../util/group-by.ts";
import { Unreadable } from "../limits.ts";
import { parseTime } from "../time-text.ts";
import { byText, type Node } from "../tree.ts";
import {
  type Claim,
  contentsOf,
  type LmsDownload,
  NO_DETAILS,
  parseNames,
  superseded,
  type Unmatched,
} from "./claim.ts";

const TIME =
  /(?<date>(?:(?! - ).)*?\d{4}(?:(?! - ).)*?) (?<hour>\d\d?)[_.h]?(?<minute>\d\d)(?<half> ?[AaPp]\.? ?[Mm]\.?)?/;
const NAME = new RegExp(`^(?<user>\\d+)-\\d+ - (?<name>.+?) ?- ${TIME.source}(?: - (?<file>.+))?$`, "s");

type Fields = Readonly<Record<"user" | "name" | "date" | "hour" | "minute", string> & { half?: string; file?: string }>;

const timeOf = ({ date, hour, minute, half = "" }: Fields): string => `${date} ${hour}:${minute}${half}`;

export function brightspaceDownload(children: readonly Node[]): LmsDownload | null {
  const names = parseNames<Fields>(children, NAME);
  if (!names) return null;
  const unmatched: Unmatched[] = [];
  const claims = [...groupBy(names.parsed, ({ fields }) => fields.user)].map(([user, all]): Claim => {
    const attempts = [...groupBy(all, ({ fields }) => timeOf(fields))]
      .map(([text, parts]) => ({ time: parseTime(text), parts }))
      .sort((a, b) => byText(b.time ?? "", a.time ?? ""));
    const { time, parts } = attempts[0]!;
    const [first, ...more] = parts;
    const isOrdered = attempts.length === 1 || attempts.every((each) => each.time !== null);
    if (isOrdered) unmatched.push(...superseded(all.filter((each) => !parts.includes(each)).map(({ node }) => node)));
    const { name } = first.fields;
    return {
      ...NO_DETAILS,
      id: user,
      key: user,
      name,
      lmsKeys: { brightspace: user },
      submittedAt: isOrdered ? time : null,
      // A team's work has the group's name before the student's.
      labels: [name, ...name.split(" - "), parts.map(({ fields }) => fields.file).join(" ")],
      sources: [first.node, ...more.map(({ node }) => node)],
      hasEarlier: attempts.length > 1,
      nodes: () => {
        if (!isOrdered)
          throw new Unreadable(({ intake }) => intake.unclearAttempts(all.map(({ node }) => node.name).join(", ")));
        return parts.flatMap(({ node, fields: { file } }) => (file ? [{ ...node, name: file }] : contentsOf(node)));
      },
    };
  });
  // Brightspace adds a page that lists the submissions.
  return { lms: "brightspace", claims, unmatched, others: names.others.filter(({ name }) => name !== "index.html") };
}
