// Short ways to write the config's JSON Schema.
export const text = (description: string) => ({ type: "string", minLength: 1, description }) as const;
export const label = (description: string) => ({ type: ["string", "number"], minLength: 1, description }) as const;
export const flag = (description: string) => ({ type: "boolean", description }) as const;
export const share = (description: string) => ({ type: "number", minimum: 0, description }) as const;
export const percent = (description: string) => ({ ...share(description), maximum: 100 }) as const;
export const amount = (maximum: number, description: string) =>
  ({ type: "number", exclusiveMinimum: 0, maximum, description }) as const;
export const whole = (minimum: number, maximum: number, description: string) =>
  ({ type: "integer", minimum, maximum, description }) as const;
export const words = (description: string) =>
  ({ type: "array", minItems: 1, items: { type: "string", minLength: 1 }, description }) as const;
export const section = <const Properties extends object>(description: string, properties: Properties) =>
  ({ type: "object", additionalProperties: false, description, properties }) as const;
type OneOrMore<Item, Types> = Omit<Item, "type"> & { type: Types; minItems: 1; items: Item };

/** The same keys, given once or as a list. */
export const oneOrMore = <const Item extends object, const Types extends readonly string[]>(
  item: Item,
  type: Types,
): OneOrMore<Item, Types> => ({ ...item, type, minItems: 1, items: item }) as OneOrMore<Item, Types>;
