// Stacks and queues come from a textbook, so two students can have the same ones without ever having met.
// A definition counts as one of their operations if it is short, uses their names, and does none of a search's work.

/** Functions, methods, prototypes, fields and type definitions, in every grammar. */
export const DEFINITION_TYPES: ReadonlySet<string> = new Set([
  "function_definition",
  "function_declaration",
  "method_definition",
  "method_declaration",
  "constructor_declaration",
  "declaration",
  "field_declaration",
  "type_definition",
]);

/** A push that grows its array has about 110 nodes. */
const MAX_NODES = 180;
/** The last two are pinyin for stack and queue. */
const CONTAINER_NAME = /stack|queue|heap|push|pop|peek|empty|top|front|rear|head|tail|next|zhan|duilie/i;
const LOOP = /^(for|for_in|enhanced_for|while|do)_statement$|^for_range_loop$/;
const SUBSCRIPT = /^(subscript|subscript_expression|array_access)$/;

/** `types` are those of the definition's nodes, parents first, and `names` are its identifiers. */
export function isContainerCode(types: readonly string[], names: readonly string[]): boolean {
  if (types.length > MAX_NODES || !names.some((name) => CONTAINER_NAME.test(name))) return false;
  const indexesGrid = types.some((type, at) => SUBSCRIPT.test(type) && SUBSCRIPT.test(types[at + 1] ?? ""));
  return !indexesGrid && types.filter((type) => LOOP.test(type)).length <= 1;
}
