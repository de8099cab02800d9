// Lets tsx load the sources that embed a file with `?raw`, as the build and vitest do. Import those after this runs.
import { register } from "node:module";

const HOOK = `
import { readFileSync } from "node:fs";
export function load(url, context, next) {
  if (!new URL(url).searchParams.has("raw")) return next(url, context);
  const source = "export default " + JSON.stringify(readFileSync(new URL(url), "utf8"));
  return { format: "module", source, shortCircuit: true };
}`;

register(`data:text/javascript,${encodeURIComponent(HOOK)}`);
