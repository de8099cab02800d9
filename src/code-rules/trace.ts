// Follows a program from its entry point, without running it. Each name collects every value that it may hold, and the
// code that is reached is gone through again until nothing new turns up (0-CFA: Shivers, "Control-Flow Analysis of
// Higher-Order Languages", 1991). A call is certain only if it can go to one function alone.
import { memoize } from "../util/memoize.ts";
import {
  type Access,
  POINTER,
  type Argument,
  type Class,
  type Code,
  CONSTRUCTOR,
  declare,
  type Expression,
  newClass,
  type Place,
  RESULT,
  type Routine,
  type Scope,
  typeKey,
  UNKNOWN,
  type Value,
  type Variable,
} from "./code.ts";
import { CALLED_BY_LIBRARY, CALLS_AT_ONCE, CONTAINER_METHOD, GIVES_ELEMENT } from "./library-methods.ts";
import { libraryValues } from "./library-values.ts";
import { chooseOverload } from "./overloads.ts";

export interface CertainCall extends Place {
  readonly caller: Routine;
  readonly callee: Routine;
}

/** `path` has dots in every language, as in `std.stack`. */
export interface LibraryUse extends Place {
  readonly path: string;
}

export interface Trace {
  readonly calls: readonly CertainCall[];
  readonly uses: readonly LibraryUse[];
}

type Values = readonly Value[];
type Call = Extract<Expression, { kind: "call" }>;

const MAX_PASSES = 100;
const MAX_VALUES = 32;

const isRoutine = (value: Value): value is Routine => value.kind === "routine";
const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

export function trace({ start, hasOverloads, libraryOverloads }: Code): Trace {
  const reached = new Set<Routine>();
  const created = new Set<Class>();
  const held = memoize((_variable: Variable) => new Set<Value>());
  const objectOf = memoize((of: Class): Value => ({ kind: "object", of }));
  const prototypeOf = memoize((_routine: Routine) => newClass(null));
  const { libraryName, libraryObject } = libraryValues();
  let [calls, uses]: [CertainCall[], LibraryUse[]] = [[], []];
  /** What has been worked out in this pass. */
  let [defined, basesOf] = [new Set<Variable>(), new Map<Class, Values>()];
  const opening = new Set<Scope>();
  let caller: Routine | null = null;
  let changes = 0;

  function add<Item>(set: Set<Item>, item: Item): void {
    if (!set.has(item)) changes++;
    set.add(item);
  }

  function store(variable: Variable, values: Values): void {
    const set = held(variable);
    for (const value of values) add(set, set.size < MAX_VALUES || set.has(value) ? value : UNKNOWN);
  }
  const give = (variable: Variable, values: Values): void =>
    store(variable, variable.isTyped ? values.filter(isRoutine) : values);

  /** Declarations belong to no function, so a call in one is part of no recursion. */
  function outsideCalls(expressions: readonly Expression[], use: (values: Values) => void): void {
    const before = caller;
    caller = null;
    for (const expression of expressions) use(evaluate(expression));
    caller = before;
  }

  function valuesOf(variable: Variable): Values {
    if (!defined.has(variable)) {
      defined.add(variable);
      outsideCalls(variable.definitions, (values) => store(variable, values));
    }
    return [...held(variable)];
  }

  function bases(of: Class): Values {
    if (!basesOf.has(of)) {
      basesOf.set(of, []);
      outsideCalls(of.bases, (values) => basesOf.set(of, [...basesOf.get(of)!, ...values]));
    }
    return basesOf.get(of)!;
  }

  /** The class, then the program's own classes that it inherits from. */
  function lineageOf(of: Class): Class[] {
    const lineage = new Set([of]);
    for (const each of lineage) for (const base of bases(each)) if (base.kind === "object") lineage.add(base.of);
    return [...lineage];
  }
  const extendsLibrary = (of: Class): boolean =>
    lineageOf(of).some((each) => bases(each).some(({ kind }) => kind !== "object"));

  const ownName = ({ names }: Scope, name: string, isType = false): Variable | undefined =>
    (isType ? undefined : names.get(name)) ?? names.get(typeKey(name));

  function inherited(of: Class, name: string, isType = false): Variable[] {
    const found = lineageOf(of).flatMap(({ members }) => ownName(members, name, isType) ?? []);
    // A Java method adds to its base's overloads. Any other name hides the base's.
    return name.endsWith("()") ? found : found.slice(0, 1);
  }

  /** The variables that a name means, or else the library names that it may be. */
  function lookUp(name: string, from: Scope, isType = false): { variables: Variable[]; outside: Values } {
    const outside = [libraryName(name)];
    for (let scope: Scope | null = from; scope; scope = scope.parent) {
      const variables = scope.owner
        ? inherited(scope.owner, name, isType)
        : [ownName(scope, name, isType) ?? []].flat();
      if (variables.length > 0) return { variables, outside: [] };
      if (opening.has(scope)) continue;
      opening.add(scope);
      const opened = scope.opened.flatMap(evaluate);
      opening.delete(scope);
      for (const each of opened) {
        const own = each.kind === "scope" ? each : each.kind === "class" ? each.members : undefined;
        const variable = own && ownName(own, name, isType);
        if (variable) return { variables: [variable], outside: [] };
        if (each.kind === "library") outside.push(libraryName(`${each.path}.${name}`));
      }
    }
    return { variables: [], outside };
  }

  function membersOf(value: Value, name: string): Values {
    switch (value.kind) {
      case "library":
        return [libraryName(`${value.path}.${name}`)];
      case "library-object":
        return [name === "first" || name === "second" ? UNKNOWN : libraryObject()];
      case "scope": {
        const variable = ownName(value, name);
        return variable ? valuesOf(variable) : [];
      }
      case "routine":
        return name === "prototype" ? [objectOf(prototypeOf(value))] : [UNKNOWN];
      case "class":
      case "object": {
        const of = value.kind === "class" ? value : value.of;
        const variables = inherited(of, name);
        if (variables.length > 0) return variables.flatMap(valuesOf);
        return extendsLibrary(of) ? [libraryObject()] : [];
      }
      case "unknown":
        return [UNKNOWN];
    }
  }

  function assignTo(target: Expression, values: Values): void {
    if (target.kind === "name") {
      const { variables } = lookUp(target.name, target.scope);
      // A script may assign to a global name that it never declares.
      const top = (scope: Scope): Scope => (scope.parent ? top(scope.parent) : scope);
      return give(variables[0] ?? declare(top(target.scope), target.name), values);
    }
    if (target.kind !== "member") return escape([...evaluate(target).filter((value) => !isRoutine(value)), ...values]);
    for (const holder of evaluate(target.object)) {
      const of = holder.kind === "object" ? holder.of : holder.kind === "class" ? holder : null;
      if (of) give(inherited(of, target.name)[0] ?? declare(of.members, target.name), values);
      else if (holder.kind === "scope") give(declare(holder, target.name), values);
      else escape(values);
    }
  }

  /** These go where we cannot follow, so any function among them is taken to be called, with any arguments. */
  function escape(values: Values): void {
    for (const routine of values.filter(isRoutine)) {
      add(reached, routine);
      for (const { name } of routine.parameters) give(routine.scope.names.get(name)!, [UNKNOWN]);
    }
  }

  function noteCall(callee: Routine, at: Place): void {
    if (caller) calls.push({ ...at, caller, callee });
  }

  function enter(routine: Routine, args: readonly Argument[], given: readonly Values[]): Values {
    add(reached, routine);
    const { names } = routine.scope;
    if (args.some(({ keyword }) => keyword === "*")) escape([routine]);
    for (const [index, { keyword }] of args.entries()) {
      const parameter = names.get(keyword ?? routine.parameters[index]?.name ?? "");
      if (parameter) give(parameter, given[index]!);
    }
    return valuesOf(names.get(RESULT)!);
  }

  function callLibrary(name: string, given: readonly Values[], at: Place): void {
    for (const values of given) {
      const [only] = values.filter(isRoutine);
      // Of overloads, nothing shows which is meant.
      if (hasOverloads && values.filter(isRoutine).length > 1) continue;
      escape(values);
      if (only && values.length === 1 && CALLS_AT_ONCE.test(name)) noteCall(only, at);
      for (const value of values)
        if (value.kind === "object") escape(CALLED_BY_LIBRARY.flatMap((method) => membersOf(value, method)));
    }
  }

  /** The functions among `values` that these arguments call. */
  function choose(
    values: Values,
    given: readonly Values[],
    rival: Parameters<typeof chooseOverload>[2] = null,
  ): Routine[] {
    const routines = distinct(values.filter(isRoutine));
    if (!hasOverloads || routines.every(({ name }) => name === "")) return routines;
    const ofParameter = ({ scope }: Routine, name: string): Values => {
      // Weighing an overload is no use of its parameters' types.
      const [before, known] = [uses.length, new Set(defined)];
      const types = valuesOf(scope.names.get(name)!);
      [uses.length, defined] = [before, known];
      return types;
    };
    return chooseOverload(routines, given, rival, { ofParameter, lineageOf });
  }

  /** A class's own method comes before one that it inherits. */
  function methodOf(of: Class, name: string, given: readonly Values[]): Values {
    const rival = name !== CONSTRUCTOR && extendsLibrary(of) ? "inherited" : null;
    const variables = inherited(of, name);
    if (!hasOverloads) return variables.flatMap(valuesOf);
    for (const variable of variables) {
      const chosen = choose(valuesOf(variable), given, variables.length > 1 ? "inherited" : rival);
      if (chosen.length > 0) return chosen;
    }
    return [];
  }

  /** What a call on this receiver runs, and what else its declared type would run. */
  function dispatch(receiver: Value, name: string, given: readonly Values[], isExact: boolean): [Values, Values] {
    if (receiver.kind === "routine") return [name === "bind" ? [] : [receiver], []];
    if (receiver.kind === "class" || (receiver.kind === "object" && (isExact || name === CONSTRUCTOR))) {
      const of = receiver.kind === "class" ? receiver : receiver.of;
      if (name === CONSTRUCTOR) add(created, of);
      return [methodOf(of, name, given), []];
    }
    if (receiver.kind === "object") {
      const declared = methodOf(receiver.of, name, given);
      const classes = receiver.of.isFinal ? [] : [...created].filter((each) => lineageOf(each).includes(receiver.of));
      const run = classes.flatMap((each) => methodOf(each, name, given));
      // A pure virtual method may be given by a class that we did not see made.
      if (run.length > 0) return [run, hasOverloads && declared.length === 0 ? [UNKNOWN] : declared];
      if (declared.length > 0) return [declared, []];
      if (/^start(?:\(\))?$/.test(name)) callLibrary(name, [[receiver]], { file: "", line: 0 });
      return [membersOf(receiver, name).filter((value) => !isRoutine(value)), []];
    }
    if (receiver.kind !== "unknown" || CONTAINER_METHOD.test(name)) return [membersOf(receiver, name), []];
    // If just one class in use has such a method, it is reached. The call is still not certain.
    const methods = distinct([...created].flatMap((each) => methodOf(each, name, given)));
    return [[UNKNOWN, ...(methods.length === 1 ? methods : [])], []];
  }

  /** What the call may run, and whether anything else may be meant. */
  function calleesOf({ callee }: Call, receivers: Values, given: readonly Values[]): [Values, Values] {
    const merged = (pairs: [Values, Values][]): [Values, Values] => [
      pairs.flatMap(([run]) => run),
      pairs.flatMap(([, also]) => also),
    ];
    if (callee.kind === "member") {
      const isExact = callee.object.kind === "name" && callee.object.name === "super";
      // A variable of a function type holds its type's value as well as the functions that it was given.
      const actual = hasOverloads && receivers.some(isRoutine) ? receivers.filter(isRoutine) : receivers;
      const [run, also] = merged(actual.map((receiver) => dispatch(receiver, callee.name, given, isExact)));
      return [receivers[0]?.kind === "scope" && run.some(isRoutine) ? choose(run, given) : run, also];
    }
    if (callee.kind === "name" && hasOverloads) {
      for (
        let scope: Scope | null = callee.scope;
        scope && !(ownName(scope, callee.name) && !scope.owner);
        scope = scope.parent
      ) {
        const isMethod = scope.owner && inherited(scope.owner, callee.name).flatMap(valuesOf).some(isRoutine);
        if (isMethod) return dispatch(objectOf(scope.owner!), callee.name, given, false);
      }
    }
    const values = evaluate(callee);
    if (!hasOverloads || !values.some(isRoutine)) return [values, []];
    const isShared = callee.kind === "name" && libraryOverloads?.test(callee.name);
    // Two files may each have a static function of one name.
    const nearby = values.filter((value) => isRoutine(value) && value.file === caller?.file);
    const chosen = choose(values, given, isShared ? "generic" : null);
    return [chosen.length > 0 || isShared ? chosen : choose(nearby, given, "inherited"), []];
  }

  function evaluateCall(expression: Call): Values {
    const { callee, args, at } = expression;
    const name = "name" in callee ? callee.name.replace("()", "") : "";
    const receivers = callee.kind === "member" ? evaluate(callee.object) : [];
    const given = args.map(evaluate);
    if (name === "bind" && receivers.some(isRoutine)) return receivers;
    const [found, also] = calleesOf(expression, receivers, given);
    const isCertain = distinct([...found, ...also]).length === 1;
    const run = (routine: Routine): Values => {
      if (isCertain) noteCall(routine, at);
      // As in `Base.solve(self)` and `solve.call(this)`.
      const skipped = Number(
        (routine.takesSelf === true && receivers[0]?.kind === "class") ||
          (name === "call" && receivers.includes(routine)),
      );
      return enter(routine, args.slice(skipped), given.slice(skipped));
    };
    return distinct(found).flatMap((value): Values => {
      if (value.kind === "routine") return run(value);
      if (value.kind === "class") {
        add(created, value);
        const constructors = methodOf(value, CONSTRUCTOR, given).filter(isRoutine);
        for (const each of constructors) run(each);
        if (constructors.length === 0 && extendsLibrary(value)) callLibrary(name, given, at);
        return [objectOf(value)];
      }
      if (value.kind === "object")
        return [...methodOf(value.of, "operator()", given), ...methodOf(value.of, "__call__", given)]
          .filter(isRoutine)
          .flatMap(run);
      callLibrary(name, given, at);
      if (value.kind === "library" && name !== CONSTRUCTOR) uses.push({ ...at, path: value.path.replace("()", "") });
      const elements = receivers.flatMap((receiver) => (receiver.kind === "library-object" ? receiver.element : []));
      if (GIVES_ELEMENT.test(name)) return elements.length > 0 ? elements : [UNKNOWN];
      // A library's function may give back the program's own objects, but its constructor does not.
      return [value.kind === "library" && /^[A-Z]|^deque$/.test(name) ? libraryObject(name) : UNKNOWN];
    });
  }

  function instanceOf(type: Value, element: Values, at?: Place): Value {
    if (type.kind === "library" && at) uses.push({ file: at.file, line: at.line, path: type.path });
    if (type.kind === "library") return libraryObject(type.path, element);
    if (type.kind === "class" || type.kind === "routine")
      return objectOf(type.kind === "class" ? type : prototypeOf(type));
    return type.kind === "scope" ? UNKNOWN : type;
  }

  function elementsOf(value: Value, by: Access): Values {
    if (value.kind === "library-object") {
      if (by === "pointer" && value.type !== POINTER && !value.type.endsWith("_ptr")) return [UNKNOWN];
      return value.element.length > 0 ? value.element : [UNKNOWN];
    }
    // As in `(*solve)()` and `deque[int]()`.
    if (value.kind === "routine" || (value.kind === "library" && !hasOverloads)) return [value];
    const isPointer = value.kind === "object" && by === "pointer" && inherited(value.of, "operator->").length === 0;
    return [isPointer ? value : UNKNOWN];
  }

  function evaluate(expression: Expression): Values {
    switch (expression.kind) {
      case "constant": {
        const { value } = expression;
        if (value.kind === "scope" && value.main) add(reached, value.main);
        return [value.kind === "library" ? libraryName(value.path) : value];
      }
      case "name": {
        const { variables, outside } = lookUp(expression.name, expression.scope, expression.isType);
        return [...variables.flatMap(valuesOf), ...outside];
      }
      case "member":
        return distinct(evaluate(expression.object).flatMap((value) => membersOf(value, expression.name)));
      case "call":
        return distinct(evaluateCall(expression));
      case "assign": {
        const values = evaluate(expression.value);
        assignTo(expression.target, values);
        return [];
      }
      case "instance": {
        const element = expression.elements.map(evaluate).at(-1) ?? [];
        const kept = hasOverloads ? element.slice(0, 1) : [];
        return distinct(evaluate(expression.type).map((type) => instanceOf(type, kept, expression.at)));
      }
      case "element": {
        evaluate(expression.index);
        return distinct(evaluate(expression.of).flatMap((value) => elementsOf(value, expression.by)));
      }
      case "either":
        return distinct(expression.parts.flatMap(evaluate));
      case "other":
        for (const part of expression.parts) escape(evaluate(part));
        return [UNKNOWN];
    }
  }

  for (let pass = 0; pass < MAX_PASSES; pass++) {
    [changes, calls, uses, defined, basesOf] = [0, [], [], new Set(), new Map()];
    outsideCalls(start, () => {});
    for (caller of reached) for (const statement of caller.body) evaluate(statement);
    if (changes === 0) return { calls, uses };
  }
  throw new Error("the program is too tangled to check against the code rules");
}
