import { languageOf } from "../languages.ts";

// Jupyter's nbformat 4: a cell's source is a string, or a list of lines that keep their line ends.
interface Notebook {
  readonly cells: readonly { readonly cell_type: string; readonly source: string | readonly string[] }[];
  readonly metadata?: { readonly language_info?: { readonly file_extension?: string } };
}

/** The code cells as one script. Null for a notebook that is damaged or has no code. */
export function notebookCode(json: string): { readonly extension: string; readonly text: string } | null {
  try {
    const { cells, metadata } = JSON.parse(json) as Notebook;
    const extension = /^\.\w{1,8}$/.exec(metadata?.language_info?.file_extension ?? "")?.[0] ?? ".py";
    const sources = cells.filter((cell) => cell.cell_type === "code").map(({ source }) => [source].flat().join(""));
    const text = sources.map(languageOf(`cell${extension}`)?.notebookCell ?? String).join("\n\n");
    return text.trim() ? { extension, text: `${text}\n` } : null;
  } catch {
    return null;
  }
}
