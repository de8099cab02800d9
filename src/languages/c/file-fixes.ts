// Compile fixes that change which files are linked.
import { ownFile } from "../errors/locate.ts";
import { namesIn, type CompileFix, UNDEFINED } from "./compiler-output.ts";
import { dialectFor } from "./plan.ts";
import { definerOf, neededUnits, partsOf } from "./units.ts";

export const unneededFiles: CompileFix = ({ plan, log, failed, project }) => {
  const needed = failed ? neededUnits(project.entry.source, project.sources) : plan.units;
  if (needed.length >= plan.units.length || !needed.every((unit) => plan.units.includes(unit))) return null;
  const kept = new Set(partsOf(needed, project.sources).map(({ path }) => path));
  const blamed = namesIn(log, /^(.+?):\d+:\d+: (?:fatal )?error/gm).flatMap(
    (name) => ownFile(name, project.files) ?? [],
  );
  const elsewhere =
    blamed.some(({ path }) => !kept.has(path)) || /multiple definition|duplicate symbol|undefined ref/.test(log);
  return elsewhere ? { units: needed, dialect: plan.dialect === "c" ? "c" : dialectFor(needed, project) } : null;
};

export const missingFiles: CompileFix = ({ plan, log, project }) => {
  const missing = namesIn(log, UNDEFINED);
  const units = [...plan.units];
  for (const name of missing) units.push(...[definerOf(name, units, project.sources) ?? []].flat());
  if (units.length > plan.units.length)
    return { units, dialect: plan.dialect === "c" ? dialectFor(units, project) : plan.dialect };
  return missing.length > 0 && plan.dialect === "c" && !plan.mathLibrary ? { mathLibrary: true } : null;
};
