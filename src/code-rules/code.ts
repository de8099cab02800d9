// A program in the terms that all the languages share: scopes, names, calls and assignments.

export interface Place {
  readonly file: string;
  readonly line: number;
}

export type Access = "index" | "pointer" | "loop";

export type Expression =
  /** A type's name skips variables of the same name. */
  | { readonly kind: "name"; readonly name: string; readonly scope: Scope; readonly isType?: boolean }
  | { readonly kind: "member"; readonly object: Expression; readonly name: string }
  | { readonly kind: "call"; readonly callee: Expression; readonly args: readonly Argument[]; readonly at: Place }
  | { readonly kind: "assign"; readonly target: Expression; readonly value: Expression }
  /** A value of a declared type. `elements` are the type's arguments. */
  | {
      readonly kind: "instance";
      readonly type: Expression;
      readonly elements: readonly Expression[];
      readonly at?: Place;
    }
  /** What `a[index]`, `*a` or a loop over `a` gives. */
  | { readonly kind: "element"; readonly of: Expression; readonly by: Access; readonly index: Expression }
  | { readonly kind: "constant"; readonly value: Value }
  /** Any one of the parts. With none, it is a null. */
  | { readonly kind: "either"; readonly parts: readonly Expression[] }
  /** The parts are worked out, and the result is not followed. */
  | { readonly kind: "other"; readonly parts: readonly Expression[] };

/** `keyword` names the parameter. It is `*` for a list that is spread over the parameters. */
export type Argument = Expression & { readonly keyword?: string };

export type Value =
  | Routine
  | Class
  | Scope
  | { readonly kind: "object"; readonly of: Class }
  /** A name that the program does not define, such as `std.stack`. */
  | { readonly kind: "library"; readonly path: string }
  | { readonly kind: "library-object"; readonly type: string; readonly element: readonly Value[] }
  | { readonly kind: "unknown" };

export interface Variable {
  /** Worked out only once the name is used, so that an unused declaration counts for nothing. */
  readonly definitions: Expression[];
  /** It has a declared type, so that assignments tell nothing new of it, unless they give it a function. */
  isTyped?: boolean;
}

/** A module, a namespace, a class's members, a function's locals or a block. */
export interface Scope {
  readonly kind: "scope";
  readonly parent: Scope | null;
  readonly names: Map<string, Variable>;
  /** Namespaces, packages and modules whose names need no prefix here. */
  readonly opened: Expression[];
  /** The class whose members need no prefix here. */
  owner?: Class;
  /** For a module: its statements, which run when it is imported. */
  main?: Routine;
}

/** A function, method, constructor or lambda. */
export interface Routine {
  readonly kind: "routine";
  readonly name: string;
  readonly file: string;
  readonly scope: Scope;
  readonly parameters: { readonly name: string; isOptional: boolean }[];
  readonly body: Expression[];
  isVariadic?: boolean;
  /** Python's `self`, which is not among the parameters. */
  takesSelf?: boolean;
}

export interface Class {
  readonly kind: "class";
  readonly members: Scope;
  readonly bases: Expression[];
  /** A call through it never goes to a subclass, as in C++ with no `virtual`. */
  isFinal?: boolean;
}

export interface Code {
  /** Running these runs the program. */
  readonly start: readonly Expression[];
  /** Functions may share a name, and the arguments choose among them. */
  readonly hasOverloads: boolean;
  /** Library functions that a call may mean even though the program has a function of that name. */
  readonly libraryOverloads?: RegExp;
}

/** Names that no program can spell. */
export const CONSTRUCTOR = "<new>";
export const RESULT = "<result>";
export const PRIMITIVE = "<primitive>";
export const POINTER = "<pointer>";

/** Types are kept apart, since a variable may share a type's name. */
export const typeKey = (name: string): string => `<type>${name}`;

export const UNKNOWN: Value = { kind: "unknown" };
export const NOTHING: Expression = { kind: "either", parts: [] };

export const constant = (value: Value): Expression => ({ kind: "constant", value });
export const library = (path: string): Expression => constant({ kind: "library", path });
export const named = (name: string, scope: Scope, isType?: boolean): Expression => ({
  kind: "name",
  name,
  scope,
  isType,
});
export const member = (object: Expression, name: string): Expression => ({ kind: "member", object, name });
export const other = (parts: readonly Expression[] = []): Expression => ({ kind: "other", parts });
export const either = (parts: readonly Expression[]): Expression => ({ kind: "either", parts });
export const assign = (target: Expression, value: Expression): Expression => ({ kind: "assign", target, value });
export const elementOf = (of: Expression, by: Access, index: Expression = NOTHING): Expression => ({
  kind: "element",
  of,
  by,
  index,
});
export const primitive = (name: string): Expression => instance(library(`${PRIMITIVE}.${name}`));

export function instance(type: Expression, elements: readonly Expression[] = [], at?: Place): Expression {
  return { kind: "instance", type, elements, at };
}

export function call(callee: Expression, args: readonly Argument[], { file, line }: Place): Expression {
  return { kind: "call", callee, args, at: { file, line } };
}

export const newScope = (parent: Scope | null): Scope => ({ kind: "scope", parent, names: new Map(), opened: [] });

export function newRoutine(name: string, file: string, parent: Scope | null): Routine {
  const routine: Routine = { kind: "routine", name, file, scope: newScope(parent), parameters: [], body: [] };
  declare(routine.scope, RESULT);
  return routine;
}

export function newClass(parent: Scope | null, bases: Expression[] = []): Class {
  const made: Class = { kind: "class", members: newScope(parent), bases };
  made.members.owner = made;
  return made;
}

export function declare(scope: Scope, name: string, ...definitions: Expression[]): Variable {
  if (!scope.names.has(name)) scope.names.set(name, { definitions: [] });
  const variable = scope.names.get(name)!;
  variable.definitions.push(...definitions);
  return variable;
}

/** In a script, a later definition takes the place of an earlier one. */
export function redefine(scope: Scope, name: string, definition: Expression): void {
  scope.names.set(name, { definitions: [definition] });
}
