import { UNKNOWN, type Value } from "./code.ts";

/** A loop such as `node = node.next` would make a library's names longer for ever. */
const MAX_NAME_PARTS = 6;

interface LibraryValues {
  readonly libraryName: (path: string) => Value;
  /** With no `type`, it is a library's object of which nothing more is known. */
  readonly libraryObject: (type?: string, element?: readonly Value[]) => Value;
}

/** Makes values so that equal ones are one object, and a set holds each once. */
export function libraryValues(): LibraryValues {
  const known = new Map<string, Value>();
  const numbers = new Map<Value, number>();
  function shared(key: string, value: Value): Value {
    return known.get(key) ?? known.set(key, value).get(key)!;
  }
  const numberOf = (value: Value): number => numbers.get(value) ?? numbers.set(value, numbers.size).get(value)!;
  const libraryName = (path: string): Value =>
    path.split(".").length > MAX_NAME_PARTS ? UNKNOWN : shared(path, { kind: "library", path });
  const libraryObject = (type = "", element: readonly Value[] = []): Value =>
    shared(`${type}<${element.map(numberOf).join()}>`, { kind: "library-object", type, element });

  return { libraryName, libraryObject };
}
