// How the class page's search compares text.

/** Letters whose accent Unicode does not take apart, as people type them on a plain keyboard. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = { ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };

/** Without case, accents, apostrophes or full-width forms. */
export function searchable(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\0-~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** The words of a query, which may match in any order. Each has its spellings: an address also stands for its login. */
export function searchTerms(query: string): string[][] {
  const words = searchable(query).match(/[^\s,、()]+/g) ?? [];
  return words.map((word) => [word, word.replace(/(?<=.)@.*/, "")]);
}
