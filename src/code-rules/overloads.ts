// Which of several functions of one name a call means.
import { type Class, PRIMITIVE, type Routine, type Value } from "./code.ts";

type Fit = "exact" | "possible" | "wrong";

export interface Types {
  readonly ofParameter: (routine: Routine, name: string) => readonly Value[];
  readonly lineageOf: (of: Class) => readonly Class[];
}

const isPrimitive = (type: string): boolean => type.startsWith(PRIMITIVE);
const lastName = (type: string): string => type.slice(type.lastIndexOf(".") + 1);

function fitOf(given: Value | undefined, wanted: Value | undefined, { lineageOf }: Types): Fit {
  if (wanted?.kind === "object") {
    if (given?.kind !== "object") return given?.kind === "library-object" && given.type !== "" ? "wrong" : "possible";
    return given.of === wanted.of ? "exact" : lineageOf(given.of).includes(wanted.of) ? "possible" : "wrong";
  }
  if (wanted?.kind !== "library-object" || lastName(wanted.type) === "Object") return "possible";
  if (given?.kind === "object")
    return isPrimitive(wanted.type) || /^(?:array|string)$/i.test(lastName(wanted.type)) ? "wrong" : "possible";
  if (given?.kind !== "library-object" || given.type === "") return "possible";
  if (lastName(given.type) === lastName(wanted.type)) return "exact";
  return isPrimitive(given.type) === isPrimitive(wanted.type) ? "possible" : "wrong";
}

/**
 * The one overload that the arguments fit, or none if that is not clear. `rival` says that a library may have another:
 * one that is `inherited`, or a `generic` one that fits whatever the program's own does not fit exactly.
 */
export function chooseOverload(
  candidates: readonly Routine[],
  args: readonly (readonly Value[])[],
  rival: "inherited" | "generic" | null,
  types: Types,
): Routine[] {
  const counted = candidates.filter(
    ({ parameters, isVariadic }) =>
      (isVariadic || args.length <= parameters.length) &&
      parameters.slice(args.length).every(({ isOptional }) => isOptional),
  );
  if (counted.length === 1 && !rival) return counted;
  const fitted = counted.map((routine) => {
    const fits = routine.parameters
      .slice(0, args.length)
      .map(({ name }, index) => fitOf(args[index]![0], types.ofParameter(routine, name)[0], types));
    return { routine, fits };
  });
  const possible = fitted.filter(({ fits }) => !fits.includes("wrong"));
  const isClear = ({ fits }: (typeof fitted)[number]): boolean => fits.every((fit) => fit === "exact");
  const chosen = possible.length === 1 && rival !== "generic" ? possible : possible.filter(isClear);
  return chosen.length === 1 ? [chosen[0]!.routine] : [];
}
