import { posix } from "node:path";
import { transform } from "sucrase";
import type { Source } from "../../languages/source/sources.ts";
import {
  type Argument,
  assign,
  call,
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
  redefine,
  RESULT,
  type Scope,
} from "../code.ts";
import { modulesOf } from "./modules.ts";
import { child, childOfType, type Node, parse } from "./tree.ts";

const FUNCTION = /^(?:(?:generator_)?function(?:_expression)?|arrow_function)$/;
const BLOCK = /^(?:statement_block|for_statement|switch_body)$/;
const IS_MAIN = /^(?:require\.main===?module|module===?require\.main|!module\.parent)$/;
const withoutExtension = (path: string): string => path.replace(/\.[cm]?[jt]s$/, "").replace(/\/index$/, "");

/** Every line keeps its number. */
function withoutTypes({ path, text }: Source): { path: string; text: string } {
  if (!path.endsWith("ts")) return { path, text };
  return { path, text: transform(text, { transforms: ["typescript"], disableESTransforms: true }).code };
}

export async function readJavaScript(sources: readonly Source[]): Promise<Code> {
  const modules = modulesOf(sources);
  const functionScope = (scope: Scope): Scope => (scope.names.has(RESULT) ? scope : functionScope(scope.parent!));

  function imported({ text, file }: Node): Expression {
    const name = text.slice(1, -1);
    if (!name.startsWith(".")) return library(name.replace(/^node:/, ""));
    const wanted = withoutExtension(posix.join(posix.dirname(file), name));
    const scope = modules.get(sources.find(({ path }) => withoutExtension(path) === wanted)?.path ?? "");
    return scope ? constant(scope) : other();
  }

  /** What `require` gives. A library stands for itself. */
  function required(specifier: Node): Expression {
    const source = imported(specifier);
    return specifier.text[1] === "." ? member(member(source, "module"), "exports") : source;
  }

  /** Declares the pattern's names in `home`, if it is given. */
  function bind(target: Node | undefined, value: Expression, scope: Scope, home?: Scope): Expression {
    if (!target) return value;
    if (/^(?:identifier|shorthand_property_identifier_pattern)$/.test(target.type)) {
      if (home) declare(home, target.text);
      return assign(named(target.text, scope), value);
    }
    if (target.type.endsWith("assignment_pattern"))
      return bind(child(target, "left"), either([value, read(child(target, "right"), scope)]), scope, home);
    if (!target.type.endsWith("_pattern")) return assign(read(target, scope), value);
    const whole = newScope(null);
    declare(whole, "whole");
    const parts = target.children.map((part) => {
      const key = (child(part, "key") ?? child(part, "left") ?? part).text;
      const piece = target.type === "object_pattern" ? member(named("whole", whole), key) : other();
      return either([bind(child(part, "value") ?? part, piece, scope, home)]);
    });
    return instance(library("pattern"), [assign(named("whole", whole), value), ...parts]);
  }

  /** `self` is the type of `this`. In a plain function, it is the function, as after `new`. */
  function readFunction(node: Node, scope: Scope, self?: Expression): Expression {
    const routine = newRoutine(child(node, "name")?.text ?? "", node.file, scope);
    const { scope: locals, body } = routine;
    if (node.type !== "arrow_function") declare(locals, "this", instance(self ?? constant(routine)));
    if (FUNCTION.test(node.type) && routine.name) declare(locals, routine.name, constant(routine));
    const parameters = child(node, "parameters")?.children ?? [child(node, "parameter")!];
    for (const [index, parameter] of parameters.entries()) {
      const name = `<${index}>`;
      declare(locals, name);
      routine.parameters.push({ name, isOptional: true });
      body.push(bind(parameter, named(name, locals), locals, locals));
    }
    const code = read(child(node, "body"), locals);
    body.push(child(node, "body")?.type === "statement_block" ? code : assign(named(RESULT, locals), code));
    return constant(routine);
  }

  /** A class, or an object literal, which is the one object of its own class. */
  function readClass(node: Node, scope: Scope): Expression {
    const base = childOfType(node, "class_heritage")?.children[0];
    const made = newClass(scope, base ? [instance(read(base, scope), [], base)] : []);
    const inside = newScope(scope);
    declare(inside, "this", instance(constant(made)));
    if (base) declare(inside, "super", either(made.bases));
    const run: Expression[] = [];
    for (const part of (child(node, "body") ?? node).children) {
      const name = (child(part, "name") ?? child(part, "key") ?? child(part, "property") ?? part).text;
      const value = child(part, "value") ?? part;
      if (part.type === "method_definition" || FUNCTION.test(value.type)) {
        const method = readFunction(value, node.type === "object" ? scope : inside, constant(made));
        if (/^(?:static\s+)?set\s+\w/.test(part.text)) continue;
        const isGetter = /^(?:static\s+)?get\s+\w/.test(part.text);
        declare(made.members, name === "constructor" ? CONSTRUCTOR : name, isGetter ? call(method, [], part) : method);
      } else if (node.type === "object") run.push(assign(member(instance(constant(made)), name), read(value, scope)));
      else declare(made.members, name, value === part ? NOTHING : read(value, inside));
    }
    if (node.type !== "object") return constant(made);
    return instance(constant(made), run);
  }

  function readImport(node: Node, scope: Scope): Expression {
    const specifier = child(node, "source");
    const source = specifier ? imported(specifier) : other();
    for (const part of childOfType(node, "import_clause")?.children ?? []) {
      if (part.type === "identifier")
        declare(scope, part.text, specifier?.text[1] === "." ? member(source, "default") : source);
      else if (part.type === "namespace_import") declare(scope, part.children[0]!.text, source);
      else
        for (const { children } of part.children)
          declare(scope, children.at(-1)!.text, member(source, children[0]!.text));
    }
    return source;
  }

  function readExport(node: Node, scope: Scope): Expression {
    const declaration = child(node, "declaration");
    const isDefault = /^export\s+default\b/.test(node.text);
    if (isDefault) {
      const name = child(declaration, "name");
      declare(scope, "default", name ? named(name.text, scope) : read(child(node, "value"), scope));
    }
    for (const {
      children: [name, alias],
    } of childOfType(node, "export_clause")?.children ?? [])
      if (alias) declare(scope, alias.text, named(name!.text, scope));
    return read(declaration, scope);
  }

  function readCall(node: Node, scope: Scope): Expression {
    const target = child(node, "function") ?? child(node, "constructor");
    const given = child(node, "arguments")?.children ?? [];
    if (target?.text === "require" && given[0]?.type === "string") return required(given[0]);
    const args = given.map(
      (each): Argument => ({ ...read(each, scope), keyword: each.type === "spread_element" ? "*" : undefined }),
    );
    const callee = read(target, scope);
    if (target?.type === "super") return call(member(callee, CONSTRUCTOR), args, node);
    const result = call(callee, args, child(target, "property") ?? node);
    return node.type === "new_expression" ? instance(callee, [result]) : result;
  }

  function read(node: Node | undefined, scope: Scope): Expression {
    if (!node) return NOTHING;
    const field = (name: string): Expression => read(child(node, name), scope);
    const parts = (within = scope): Expression[] => node.children.map((each) => read(each, within));
    if (FUNCTION.test(node.type)) return readFunction(node, scope);
    if (BLOCK.test(node.type)) return other(parts(newScope(scope)));
    switch (node.type) {
      case "identifier":
      case "shorthand_property_identifier":
      case "this":
      case "super":
        return named(node.text, scope);
      case "null":
      case "undefined":
        return NOTHING;
      case "array":
        return instance(library("Array"), [other(parts())]);
      case "member_expression":
        return member(field("object"), child(node, "property")?.text ?? "");
      case "subscript_expression":
        return elementOf(field("object"), "index", field("index"));
      case "call_expression":
      case "new_expression":
        return readCall(node, scope);
      case "assignment_expression": {
        const [left, right] = [child(node, "left"), child(node, "right")];
        const holder = child(left, "object");
        if (!right || !FUNCTION.test(right.type) || !holder) return bind(left, field("right"), scope);
        return assign(field("left"), readFunction(right, scope, read(holder, scope)));
      }
      case "lexical_declaration":
      case "variable_declaration": {
        const home = node.type === "lexical_declaration" ? scope : functionScope(scope);
        return other(
          node.children.map((each) => bind(child(each, "name"), read(child(each, "value"), scope), scope, home)),
        );
      }
      case "for_in_statement":
      case "catch_clause": {
        const inner = newScope(scope);
        const bound = bind(child(node, "left") ?? child(node, "parameter"), other([field("right")]), inner, inner);
        return other([bound, read(child(node, "body"), inner)]);
      }
      case "function_declaration":
      case "generator_function_declaration":
        redefine(scope, child(node, "name")?.text ?? "", readFunction(node, scope));
        return NOTHING;
      case "class_declaration":
        redefine(scope, child(node, "name")?.text ?? "", readClass(node, scope));
        return NOTHING;
      case "class":
      case "object":
        return readClass(node, scope);
      case "return_statement":
        return assign(named(RESULT, scope), either(parts()));
      case "parenthesized_expression":
      case "await_expression":
        return either(parts());
      case "import_statement":
        return readImport(node, scope);
      case "export_statement":
        return readExport(node, scope);
      default:
        return other(parts());
    }
  }

  for (const source of sources) {
    const tree = await parse(withoutTypes(source), "javascript", (text) =>
      IS_MAIN.test(text) ? source === sources[0] : undefined,
    );
    const scope = modules.get(source.path)!;
    const [module, exports] = [newClass(null), instance(constant(newClass(null)))];
    declare(module.members, "exports", exports);
    declare(scope, "module", instance(constant(module)));
    declare(scope, "exports", exports);
    scope.main!.body.push(read(tree, scope));
  }
  return { start: [constant(modules.get(sources[0]!.path)!)], hasOverloads: false };
}
