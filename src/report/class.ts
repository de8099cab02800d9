import type { Results } from "../model/class-results.ts";
import type { DetailOf } from "./content/attention.ts";
import { renderClassPage } from "./html/class-page.tsx";
import { renderJunit } from "./junit.ts";

/** The staff's files, by name. `detailOf` is asked only about held students. */
export function renderClassFiles(results: Results, detailOf: DetailOf): Record<string, string> {
  return { "index.html": renderClassPage(results, detailOf), "junit.xml": renderJunit(results) };
}
