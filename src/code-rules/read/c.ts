// C and C++. `this`, `new` and `&` give the object itself, in place of a pointer to it.
import type { Source } from "../../languages/source/sources.ts";
import {
  assign,
  call,
  type Class,
  type Code,
  constant,
  CONSTRUCTOR,
  declare,
  either,
  elementOf,
  type Expression,
  instance,
  library,
  POINTER,
  member,
  named,
  newClass,
  newRoutine,
  newScope,
  NOTHING,
  other,
  primitive,
  RESULT,
  type Scope,
  typeKey,
} from "../code.ts";
import { preprocess } from "./preprocess.ts";
import { child, childOfType, childrenIn, type Node, parse } from "./tree.ts";

const CLASS = /^(?:class|struct|union)_specifier$/;
const BLOCK = /^(?:compound|for|if|while|switch)_statement$/;
const TEMPLATE = /^template_(?:type|function|method)$/;
const STANDARD_FUNCTIONS =
  /^(?:swap|min|max|abs|pow|to_string|stoi|sort|find|reverse|fill|count|copy|move|remove|distance|getline|search|equal|next|prev|advance|begin|end|size|empty|get|make_pair|exit|free|read|write|printf|puts)$/;

const inner = (node: Node): Node | undefined =>
  child(node, "declarator") ??
  (/^(?:reference|parenthesized)_declarator$/.test(node.type) ? node.children.at(-1) : undefined);
/** The declarators from the outermost in, ending in the name. */
const layersOf = (node: Node | undefined): Node[] => (node ? [node, ...layersOf(inner(node))] : []);
const plainName = (node: Node): string =>
  (TEMPLATE.test(node.type) ? child(node, "name")! : node).text.replace(/\s/g, "");

/** The value, behind each pointer and array of the declarator. */
function behind(declarator: Node | undefined, value: Expression): Expression {
  const levels = layersOf(declarator).filter(({ type }) => /(?:pointer|array)_declarator$/.test(type));
  return levels.reduce((held) => instance(library(POINTER), [held]), value);
}

/** The parts of `a::b::c`. */
function pathOf(node: Node | undefined): Node[] {
  if (node?.type !== "qualified_identifier") return node ? [node] : [];
  return [...pathOf(child(node, "scope")), ...pathOf(child(node, "name"))];
}

export async function readC(sources: readonly Source[]): Promise<Code> {
  const global = newScope(null);
  /** Classes and namespaces by their last name, for definitions such as `Maze::solve`. */
  const holders = new Map<string, Scope>();
  /** The number of parameters that a prototype demands, where it gives default values. */
  const required = new Map<string, number>();
  const outOfLine: (() => void)[] = [];

  function nameOf(node: Node, scope: Scope, isType: boolean): Expression {
    const [first, ...rest] = pathOf(node).map(plainName);
    const root = named(first ?? "", node.text.startsWith("::") ? global : scope, isType || rest.length > 0);
    return rest.reduce(member, root);
  }

  function typeNamed(node: Node, scope: Scope): Expression {
    if (CLASS.test(node.type) && child(node, "body")) return constant(readClass(node, scope));
    return nameOf(CLASS.test(node.type) ? (child(node, "name") ?? node) : node, scope, true);
  }

  /** A value of this type. */
  function typed(node: Node | undefined, scope: Scope): Expression {
    if (!node) return other();
    if (node.type === "type_descriptor") return behind(child(node, "declarator"), typed(child(node, "type"), scope));
    if (node.type === "enum_specifier") return primitive("int");
    if (/^(?:primitive_type|sized_type_specifier)$/.test(node.type)) return primitive(node.text);
    const elements = child(pathOf(node).at(-1), "arguments")?.children.map((each) => typed(each, scope));
    return instance(typeNamed(node, scope), elements, node);
  }

  function readClass(node: Node, scope: Scope): Class {
    const bases = childOfType(node, "base_class_clause")?.children.filter(({ type }) => type !== "access_specifier");
    const made = newClass(
      scope,
      bases?.map((base) => typed(base, scope)),
    );
    made.isFinal = !bases && !/\bvirtual\b/.test(node.text);
    declare(made.members, "this", instance(constant(made)));
    const name = pathOf(child(node, "name")).map(plainName).at(-1);
    if (name !== undefined) {
      declareType(scope, name, constant(made));
      holders.set(name, made.members);
    }
    for (const part of child(node, "body")!.children) read(part, made.members);
    return made;
  }

  /** A variable may share its name with a type, as in `struct stack stack`. */
  const declareType = (scope: Scope, name: string, type: Expression): void => void declare(scope, typeKey(name), type);

  const isAuto = (type: Node | undefined): boolean => type?.type === "placeholder_type_specifier";
  const parametersOf = (declarator: Node | undefined): Node[] =>
    (child(declarator, "parameters")?.children ?? []).filter(({ text }) => text !== "void");

  /** `node` has the variable's type, and its declarator unless `value` is given. */
  function declareVariable(name: string, node: Node, scope: Scope, value?: Expression): void {
    const type = child(node, "type");
    const variable = declare(scope, name);
    if (isAuto(type)) return;
    variable.isTyped = true;
    variable.definitions.push(value ?? behind(child(node, "declarator"), typed(type, scope)));
  }

  function readFunction(node: Node, declarator: Node | undefined, name: string, scope: Scope): Expression {
    const routine = newRoutine(name, node.file, scope);
    const [locals, parameters] = [routine.scope, parametersOf(declarator)];
    routine.isVariadic = child(declarator, "parameters")?.text.includes("...");
    for (const [index, parameter] of parameters.entries()) {
      const own = layersOf(child(parameter, "declarator")).at(-1)?.text ?? `<${index}>`;
      declareVariable(own, parameter, locals);
      const isOptional =
        !!child(parameter, "default_value") || index >= (required.get(`${name}/${parameters.length}`) ?? Infinity);
      routine.parameters.push({ name: own, isOptional });
    }
    if (child(node, "type")) declareVariable(RESULT, node, locals);
    const initializers = childOfType(node, "field_initializer_list")?.children ?? [];
    routine.body.push(
      ...initializers.map((each) => read(each.children.at(-1), locals)),
      read(child(node, "body"), locals),
    );
    return constant(routine);
  }

  function readDefinition(node: Node, scope: Scope): void {
    const layers = layersOf(child(node, "declarator"));
    const path = pathOf(layers.at(-1)).map(plainName);
    const name = path.at(-1) ?? "";
    const define = (): void => {
      const home = holders.get(path.at(-2) ?? "") ?? scope;
      const declarator = layers.findLast(({ type }) => type === "function_declarator");
      const isConstructor = home.owner && holders.get(name) === home;
      declare(home, isConstructor ? CONSTRUCTOR : name, readFunction(node, declarator, name, home));
    };
    // Its class or its prototype may be in a file that is read later.
    if (scope.owner) define();
    else outOfLine.push(define);
  }

  function readDeclaration(node: Node, scope: Scope): Expression {
    const type = child(node, "type");
    const value = typed(type, scope);
    const isLocal = (each: Scope | null): boolean =>
      !!each && !each.owner && (each.names.has(RESULT) || isLocal(each.parent));
    const steps = childrenIn(node, "declarator").map((declarator) => {
      const layers = layersOf(declarator);
      const name = pathOf(layers.at(-1)).map(plainName).at(-1) ?? "";
      const signature = layers.at(-2)?.type === "function_declarator" ? layers.at(-2) : undefined;
      // In a function, `Maze maze(rows, columns);` parses as a prototype.
      const words = parametersOf(signature);
      const isObject = isLocal(scope) && type?.type !== "primitive_type" && words.length > 0;
      if (signature && !isObject) {
        const demanded = words.filter((each) => !child(each, "default_value")).length;
        if (demanded < words.length) required.set(`${name}/${words.length}`, demanded);
        return NOTHING;
      }
      declareVariable(name, node, scope, behind(declarator, value));
      const given = child(declarator, "value") ?? child(node, "default_value") ?? child(node, "value");
      const hasArguments = !given || /^(?:argument|initializer)_list$/.test(given.type);
      const args = signature
        ? words.map(({ text }) => named(text, scope))
        : hasArguments
          ? (given?.children ?? []).map((each) => read(each, scope))
          : [];
      const isPlain = !layers.some((layer) => /^(?:pointer|reference)_/.test(layer.type)) && value.kind === "instance";
      const made = isPlain ? call(member(value, CONSTRUCTOR), args, node) : other(args);
      const step = assign(named(name, scope), hasArguments ? made : read(given, scope));
      if (isLocal(scope) && (given || signature)) return step;
      // A variable that is never used counts for nothing, unless making it runs the program's own code.
      declare(scope, name, step);
      return isLocal(scope) && isPlain ? call(member(value.type, CONSTRUCTOR), [], node) : NOTHING;
    });
    return other(steps);
  }

  function readNamespace(node: Node, scope: Scope): void {
    const name = child(node, "name")?.text;
    let home = scope;
    if (name !== undefined && name !== "std") {
      if (!holders.has(name)) declareType(scope, name, constant(holders.set(name, newScope(scope)).get(name)!));
      home = holders.get(name)!;
    }
    if (name !== "std") read(child(node, "body"), home);
  }

  function read(node: Node | undefined, scope: Scope): Expression {
    if (!node) return NOTHING;
    const field = (name: string): Expression => read(child(node, name), scope);
    const parts = (within = scope): Expression[] => node.children.map((each) => read(each, within));
    const args = (): Expression[] => (child(node, "arguments")?.children ?? []).map((each) => read(each, scope));
    if (BLOCK.test(node.type)) return other(parts(newScope(scope)));
    if (CLASS.test(node.type)) return typeNamed(node, scope);
    switch (node.type) {
      case "identifier":
      case "this":
      case "qualified_identifier":
      case "template_function":
        return nameOf(node, scope, false);
      case "null":
        return NOTHING;
      case "number_literal":
        return primitive(node.text.includes(".") ? "double" : "int");
      case "char_literal":
        return primitive("char");
      case "true":
      case "false":
        return primitive("bool");
      case "field_expression": {
        const isArrow = node.text.slice(child(node, "argument")?.text.length).trimStart().startsWith("->");
        const [name, holder] = pathOf(child(node, "field")).map(plainName).reverse();
        if (holder !== undefined) return member(named(holder, scope, true), name!);
        return member(isArrow ? elementOf(field("argument"), "pointer") : field("argument"), name ?? "");
      }
      case "subscript_expression":
        return elementOf(field("argument"), "index", field("indices"));
      case "pointer_expression":
        return node.text.startsWith("*") ? elementOf(field("argument"), "pointer") : field("argument");
      case "call_expression": {
        const callee = pathOf(child(node, "function")).at(-1);
        const made =
          /^make_(?:unique|shared)\b/.test(callee?.text ?? "") &&
          child(child(callee, "arguments")?.children[0], "type");
        return call(made ? typeNamed(made, scope) : field("function"), args(), node);
      }
      case "new_expression":
        return call(typeNamed(child(node, "type")!, scope), args(), node);
      case "cast_expression":
        return instance(typeNamed(child(child(node, "type"), "type") ?? node, scope), [field("value")]);
      case "assignment_expression":
        return assign(field("left"), field("right"));
      case "lambda_expression":
        return readFunction(node, child(node, "declarator"), "", scope);
      case "return_statement":
        return assign(named(RESULT, scope), either(parts()));
      case "parenthesized_expression":
        return either(parts());
      case "for_range_loop": {
        const [loop, name] = [newScope(scope), layersOf(child(node, "declarator")).at(-1)?.text ?? ""];
        declareVariable(name, node, loop);
        return other([assign(named(name, loop), elementOf(field("right"), "loop")), read(child(node, "body"), loop)]);
      }
      case "declaration":
      case "field_declaration":
        return readDeclaration(node, scope);
      case "function_definition":
        readDefinition(node, scope);
        return NOTHING;
      case "namespace_definition":
        readNamespace(node, scope);
        return NOTHING;
      case "type_definition":
      case "alias_declaration": {
        const type = typed(child(node, "type"), scope);
        for (const each of [...childrenIn(node, "declarator"), ...childrenIn(node, "name")])
          declareType(scope, layersOf(each).at(-1)!.text, behind(each, type));
        return NOTHING;
      }
      case "namespace_alias_definition":
        declareType(scope, node.children[0]!.text, named(node.children[1]!.text, scope, true));
        return NOTHING;
      case "type_parameter_declaration":
        declareType(scope, node.children[0]?.text ?? "", other());
        return NOTHING;
      case "using_declaration": {
        const used = node.children.at(-1)!;
        if (/^using\s+namespace\b/.test(node.text)) scope.opened.push(nameOf(used, scope, true));
        else declareType(scope, pathOf(used).at(-1)!.text, nameOf(used, scope, true));
        return NOTHING;
      }
      default:
        return other(parts());
    }
  }

  for (const source of preprocess(sources)) read(await parse(source, "cpp"), global);
  for (const define of outOfLine) define();
  const mains = ["main", "_tmain", "wmain"].flatMap((name) => global.names.get(name)?.definitions ?? []);
  const own = mains.filter(
    (main) => main.kind === "constant" && main.value.kind === "routine" && main.value.file === sources[0]!.path,
  );
  const isC = sources.every(({ code }) => !/\bnamespace\b|\bstd::/.test(code));
  return {
    start: [other(own.length > 0 ? own : mains)],
    hasOverloads: true,
    libraryOverloads: isC ? undefined : STANDARD_FUNCTIONS,
  };
}
