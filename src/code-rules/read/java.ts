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
import { child, childOfType, childrenIn, type Node, parse } from "./tree.ts";

const CLASS = /^(?:class|interface|enum|record)_declaration$/;
const BLOCK = /^(?:block|for_statement|switch_block|catch_clause|try_with_resources_statement)$/;
const LITERALS: Readonly<Record<string, string>> = {
  decimal_integer_literal: "int",
  decimal_floating_point_literal: "double",
  character_literal: "char",
  true: "boolean",
  false: "boolean",
};

const arrayOf = (element: Expression): Expression => instance(library("array"), [element]);

export async function readJava(sources: readonly Source[]): Promise<Code> {
  const packages = new Map<string, Scope>();
  const start: Expression[] = [];

  function typeNamed(node: Node, scope: Scope): Expression {
    if (node.type === "generic_type") return typeNamed(node.children[0]!, scope);
    if (node.type !== "scoped_type_identifier") return named(node.text, scope, true);
    return member(typeNamed(node.children[0]!, scope), node.children.at(-1)!.text);
  }

  /** A value of this type. */
  function typed(node: Node | undefined, scope: Scope): Expression {
    if (!node) return other();
    if (node.type === "array_type") return arrayOf(typed(child(node, "element"), scope));
    if (/^(?:integral|floating_point|boolean|void)_type$/.test(node.type)) return primitive(node.text);
    const elements = childOfType(node, "type_arguments")?.children.map((each) => typed(each, scope));
    return instance(typeNamed(node, scope), elements, node);
  }

  function declareVariable(declarator: Node, type: Node | undefined, scope: Scope): string {
    const name = child(declarator, "name")?.text ?? "";
    const variable = declare(scope, name);
    if (type?.text === "var") return name;
    variable.isTyped = true;
    variable.definitions.push(child(declarator, "dimensions") ? arrayOf(typed(type, scope)) : typed(type, scope));
    return name;
  }

  function hideTypeParameters(node: Node, scope: Scope): void {
    for (const { children } of child(node, "type_parameters")?.children ?? [])
      declare(scope, typeKey(children[0]!.text), other());
  }

  function readFunction(node: Node, scope: Scope): Expression {
    const routine = newRoutine(child(node, "name")?.text ?? "", node.file, scope);
    const locals = routine.scope;
    hideTypeParameters(node, locals);
    const list = child(node, "parameters");
    for (const parameter of list?.type === "identifier" ? [list] : (list?.children ?? [])) {
      if (parameter.type === "spread_parameter") {
        routine.isVariadic = true;
        declareVariable(parameter.children.at(-1)!, undefined, locals);
      } else if (parameter.type === "identifier") {
        declare(locals, parameter.text, other());
        routine.parameters.push({ name: parameter.text, isOptional: false });
      } else
        routine.parameters.push({
          name: declareVariable(parameter, child(parameter, "type"), locals),
          isOptional: false,
        });
    }
    declare(locals, RESULT, typed(child(node, "type"), locals)).isTyped = true;
    routine.body.push(read(child(node, "body"), locals));
    return constant(routine);
  }

  function readMembers(body: Node | undefined, made: Class): void {
    const { members } = made;
    for (const part of body?.children ?? []) {
      // A method and a field may share a name.
      if (part.type === "method_declaration")
        declare(members, `${child(part, "name")?.text}()`, readFunction(part, members));
      else if (part.type === "constructor_declaration") declare(members, CONSTRUCTOR, readFunction(part, members));
      else if (part.type === "enum_body_declarations") readMembers(part, made);
      else if (part.type === "enum_constant")
        declare(members, child(part, "name")?.text ?? "", instance(constant(made)));
      else if (CLASS.test(part.type)) read(part, members);
      else {
        for (const declarator of childrenIn(part, "declarator")) {
          const name = declareVariable(declarator, child(part, "type"), members);
          declare(members, name, assign(named(name, members), read(child(declarator, "value"), members)));
        }
      }
    }
  }

  function classOf(bases: readonly Node[], body: Node | undefined, scope: Scope): Class {
    const made = newClass(
      scope,
      bases.map((base) => typed(base, scope)),
    );
    declare(made.members, "this", instance(constant(made)));
    declare(made.members, "super", either(made.bases.slice(0, 1)));
    readMembers(body, made);
    return made;
  }

  function readClass(node: Node, scope: Scope): void {
    const bases = node.children
      .filter(({ type }) => /^(?:superclass|super_interfaces|extends_interfaces)$/.test(type))
      .flatMap((clause) => (childOfType(clause, "type_list") ?? clause).children);
    const made = classOf(bases, child(node, "body"), scope);
    hideTypeParameters(node, made.members);
    const name = child(node, "name")?.text ?? "";
    declare(scope, typeKey(name), constant(made));
    if (node.file === sources[0]!.path && made.members.names.has("main()") && start.length === 0) startAt(made);
  }

  function startAt(made: Class): void {
    const main = member(constant(made), "main()");
    start.push(other([main]));
  }

  function read(node: Node | undefined, scope: Scope): Expression {
    if (!node) return NOTHING;
    const field = (name: string): Expression => read(child(node, name), scope);
    const parts = (within = scope): Expression[] => node.children.map((each) => read(each, within));
    const args = (): Expression[] => (child(node, "arguments")?.children ?? []).map((each) => read(each, scope));
    if (BLOCK.test(node.type)) return other(parts(newScope(scope)));
    if (node.type in LITERALS) return primitive(LITERALS[node.type]!);
    if (CLASS.test(node.type)) {
      readClass(node, scope);
      return NOTHING;
    }
    switch (node.type) {
      case "identifier":
      case "this":
      case "super":
        return named(node.text, scope);
      case "null_literal":
        return NOTHING;
      case "string_literal":
        return instance(library("String"));
      case "field_access":
        return member(field("object"), child(node, "field")?.text ?? "");
      case "array_access":
        return elementOf(field("array"), "index", field("index"));
      case "method_invocation": {
        const name = `${child(node, "name")?.text}()`;
        return call(
          child(node, "object") ? member(field("object"), name) : named(name, scope),
          args(),
          child(node, "name") ?? node,
        );
      }
      case "method_reference": {
        const [holder, name] = node.children;
        if (!name) return instance(library("supplier"), [call(typeNamed(holder!, scope), [], node)]);
        return member(read(holder, scope), `${name.text}()`);
      }
      case "explicit_constructor_invocation":
        return call(member(field("constructor"), CONSTRUCTOR), args(), node);
      case "object_creation_expression": {
        const [type, body] = [child(node, "type")!, childOfType(node, "class_body")];
        if (body) return call(constant(classOf([type], body, scope)), args(), node);
        return call(typeNamed(type, scope), args(), node);
      }
      case "cast_expression":
        return instance(typeNamed(child(node, "type")!, scope), [field("value")]);
      case "local_variable_declaration":
      case "resource": {
        const declarators = node.type === "resource" ? [node] : childrenIn(node, "declarator");
        return other(
          declarators.map((each) =>
            assign(named(declareVariable(each, child(node, "type"), scope), scope), read(child(each, "value"), scope)),
          ),
        );
      }
      case "enhanced_for_statement": {
        const inner = newScope(scope);
        const item = named(declareVariable(node, child(node, "type"), inner), inner);
        return other([assign(item, elementOf(field("value"), "loop")), read(child(node, "body"), inner)]);
      }
      case "assignment_expression":
        return assign(field("left"), field("right"));
      case "lambda_expression":
        return readFunction(node, scope);
      case "return_statement":
        return assign(named(RESULT, scope), either(parts()));
      case "parenthesized_expression":
        return either(parts());
      default:
        return other(parts());
    }
  }

  const trees: Node[] = [];
  for (const source of sources) trees.push(await parse(source, "java"));
  const packageOf = (tree: Node): string => childOfType(tree, "package_declaration")?.children.at(-1)?.text ?? "";
  for (const tree of trees) packages.set(packageOf(tree), newScope(null));
  const imported = (path: string): Expression => {
    if (packages.has(path)) return constant(packages.get(path)!);
    const dot = path.lastIndexOf(".");
    return dot < 0 ? library(path) : member(imported(path.slice(0, dot)), path.slice(dot + 1));
  };

  for (const tree of trees) {
    // A named import comes before the package's classes, and those come before an import with a star.
    const shared = packages.get(packageOf(tree))!;
    const scope = newScope(null);
    scope.opened.push(constant(shared), library("java.lang"));
    for (const {
      children: [path, star],
    } of tree.children.filter(({ type }) => type === "import_declaration")) {
      const name = path!.text.split(".").at(-1)!;
      if (star) scope.opened.push(imported(path!.text));
      else declare(scope, typeKey(name), imported(path!.text));
    }
    if (childOfType(tree, "method_declaration")) {
      const implicit = classOf([], tree, scope);
      if (tree === trees[0]) startAt(implicit);
      continue;
    }
    for (const node of tree.children.filter(({ type }) => CLASS.test(type))) {
      const name = child(node, "name")?.text ?? "";
      readClass(node, scope);
      shared.names.set(typeKey(name), scope.names.get(typeKey(name))!);
    }
  }
  return { start, hasOverloads: true };
}
