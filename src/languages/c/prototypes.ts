// Visual C only warns when a prototype's parameters differ from the definition's. The definition is what runs.
import { rewrite, type Source, topLevelOf } from "../source/sources.ts";

const parametersBefore = (name: string, end: string): RegExp =>
  new RegExp(String.raw`(?<=[\w*]\s{0,9}\b${name}\s{0,9})\([^(){};]{0,300}\)(?=\s{0,40}${end})`, "g");

/** The parameter list of the function's definition, on one line. */
export function definedParameters(name: string, parts: readonly Source[]): string | undefined {
  const lists = parts.flatMap((part) => topLevelOf(part).match(parametersBefore(name, String.raw`\{`)) ?? []);
  return lists.length === 1 ? lists[0]!.replace(/\s+/g, " ") : undefined;
}

export function withFreshPrototype(source: Source, name: string, parts: readonly Source[]): Source {
  const parameters = definedParameters(name, parts) ?? null;
  const top = topLevelOf(source);
  return rewrite(source, parametersBefore(name, ";"), ({ index }) => (top[index] === "(" ? parameters : null));
}
