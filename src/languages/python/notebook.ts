// Turns a cell of an IPython notebook into plain Python.
/** Cell magics whose body is still the program's code. */
const CODE_MAGIC = /^\s*%%(?:(?:time|timeit|capture|prun)\b|writefile .*\.py\b)/;
/** `% n` and `!= n` may continue an expression, so a magic's name must follow its sign at once. */
const MAGIC = /^([ \t]*)(?:%%?[a-z]{2,}\b|![ \t]*[\w./]|\?\w|[\w.]+\?\??$).*/gm;

/** A name or a call that ends a cell, whose value Jupyter shows. */
const SHOWN = /(?<=^|[^\\]\n)(?!(?:print|pass|if|for|while|assert|del|raise)\b)[\w.]+(?:\([^\n#;]*\))?(?=\s*$)/;

export function cellCode(source: string): string {
  if (/^\s*%%/.test(source) && !CODE_MAGIC.test(source)) return "";
  const code = source.replace(/^([ \t]*)%time[ \t]+/gm, "$1").replace(MAGIC, "$1pass");
  return code.replace(SHOWN, '__import__("sys").displayhook($&)');
}
