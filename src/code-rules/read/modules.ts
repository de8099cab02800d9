// What Python and JavaScript share: each file is a module that runs when it is imported.
import type { Source } from "../../languages/source/sources.ts";
import { newRoutine, type Scope } from "../code.ts";

export function modulesOf(sources: readonly Source[]): Map<string, Scope> {
  return new Map(
    sources.map(({ path }) => {
      const main = newRoutine("", path, null);
      main.scope.main = main;
      return [path, main.scope];
    }),
  );
}
