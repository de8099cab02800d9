// CI runners read commands from a job's log. GitHub's obeys `::name::` at the start of a line and `##[name]`
// anywhere in one; Azure's `##vso[` is alike. They compare by culture, which skips invisible characters.

const AT_LINE_START = /(?<=^|[\r\n])[^!-~\r\n]*:(?=[^ -~\r\n]*:)/g;
const ANYWHERE = /\[(?<=#[^ -~\r\n]*#[^ -~\r\n]*(?:[a-z][^ -~\r\n]*){0,8}\[)/g;

/** The text with a space put into each thing that a runner would obey. */
export function withoutCommands(text: string): string {
  return (text.includes(":") ? text.replace(AT_LINE_START, "$& ") : text).replace(ANYWHERE, " [");
}
