// Jupyter's nbformat 4: a cell's source is a string, or a list of lines that keep their line ends.
interface Notebook {
  readonly cells: readonly { readonly cell_type: string; readonly source: string | readonly string[] }[];
  readonly metadata?: { readonly language_info?: { readonly file_extension?: string } };
}

/** Cell magics whose body is still the program's code. */
const CODE_MAGIC = /^\s*%%(?:(?:time|timeit|capture|prun)\b|writefile .*\.py\b)/;
/** `% n` and `!= n` may continue an expression, so a magic's name must follow its sign at once. */
const MAGIC = /^([ \t]*)(?:%%?[a-z]{2,}\b|![ \t]*[\w./]|\?\w|[\w.]+\?\??$).*/gm;

/** A name or a call that ends a cell, whose value Jupyter shows. */
const SHOWN = /(?<=^|[^\\]\n)(?!(?:print|pass|if|for|while|assert|del|raise)\b)[\w.]+(?:\([^\n#;]*\))?(?=\s*$)/;

function cellCode(source: string): string {
  if (/^\s*%%/.test(source) && !CODE_MAGIC.test(source)) return "";
  const code = source.replace(/^([ \t]*)%time[ \t]+/gm, "$1").replace(MAGIC, "$1pass");
  return code.replace(SHOWN, '__import__("sys").displayhook($&)');
}

/** The code cells as one script. Null for a notebook that is damaged or has no code. */
export function notebookCode(json: string): { readonly extension: string; readonly text: string } | null {
  try {
    const { cells, metadata } = JSON.parse(json) as Notebook;
    const extension = /^\.\w{1,8}$/.exec(metadata?.language_info?.file_extension ?? "")?.[0] ?? ".py";
    const sources = cells.filter((cell) => cell.cell_type === "code").map(({ source }) => [source].flat().join(""));
    const text = (extension === ".py" ? sources.map(cellCode) : sources).join("\n\n");
    return text.trim() ? { extension, text: `${text}\n` } : null;
  } catch {
    return null;
  }
}
