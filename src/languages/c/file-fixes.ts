// Remedies that change which files are linked.
import { ownFile } from "../locate.ts";
import { namesIn, type Remedy, UNDEFINED } from "./compiler-output.ts";
import { dialectFor } from "./recipe.ts";
import { definerOf, neededUnits, partsOf } from "./units.ts";

export const unneededFiles: Remedy = ({ recipe, log, failed, project }) => {
  const needed = failed ? neededUnits(project.entry.source, project.sources) : recipe.units;
  if (needed.length >= recipe.units.length || !needed.every((unit) => recipe.units.includes(unit))) return null;
  const kept = new Set(partsOf(needed, project.sources).map(({ path }) => path));
  const blamed = namesIn(log, /^(.+?):\d+:\d+: (?:fatal )?error/gm).flatMap(
    (name) => ownFile(name, project.files) ?? [],
  );
  const elsewhere =
    blamed.some(({ path }) => !kept.has(path)) || /multiple definition|duplicate symbol|undefined ref/.test(log);
  return elsewhere ? { units: needed, dialect: recipe.dialect === "c" ? "c" : dialectFor(needed, project) } : null;
};

export const missingFiles: Remedy = ({ recipe, log, project }) => {
  const missing = namesIn(log, UNDEFINED);
  const units = [...recipe.units];
  for (const name of missing) units.push(...[definerOf(name, units, project.sources) ?? []].flat());
  if (units.length > recipe.units.length)
    return { units, dialect: recipe.dialect === "c" ? dialectFor(units, project) : recipe.dialect };
  return missing.length > 0 && recipe.dialect === "c" && !recipe.mathLibrary ? { mathLibrary: true } : null;
};
