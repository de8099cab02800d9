import { posix } from "node:path";
import { nearestFirst } from "../../languages/source/paths.ts";
import type { Source } from "../../languages/source/sources.ts";
import {
  type Argument,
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
  redefine,
  RESULT,
  type Scope,
} from "../code.ts";
import { modulesOf } from "./modules.ts";
import { child, childrenIn, type Node, parse } from "./tree.ts";

const IS_MAIN = /^(?:__name__==(["'])__main__\1|(["'])__main__\2==__name__)$/;
const CONTAINER = /^(?:list|set|dictionary|tuple|string)$/;
const COMPREHENSION = /_comprehension$|^generator_expression$/;

export async function readPython(sources: readonly Source[]): Promise<Code> {
  const modules = modulesOf(sources);
  /** The names that a function declares `global` or `nonlocal`. */
  const outer = new Map<Scope, string[]>();

  function moduleNamed(name: string, from: string): Scope | undefined {
    const path = name.replace(/^\.+/, "").replaceAll(".", "/");
    const fits = (source: Source): boolean =>
      [`/${path}.py`, `/${path}/__init__.py`].some((end) => `/${source.path}`.endsWith(end));
    return modules.get(nearestFirst(sources.filter(fits), from)[0]?.path ?? "");
  }

  /** A folder of the program's own modules counts as a package. */
  function imported(name: string, from: string): Expression {
    const inside = sources.filter(({ path }) => `/${posix.dirname(path)}`.endsWith(`/${name.replaceAll(".", "/")}`));
    const own = moduleNamed(name, from);
    if (own || inside.length === 0) return own ? constant(own) : library(name);
    const folder = newScope(null);
    for (const { path } of inside) declare(folder, posix.basename(path, ".py"), constant(modules.get(path)!));
    return constant(folder);
  }

  function readImport(node: Node, scope: Scope): Expression {
    const from = child(node, "module_name")?.text;
    const source = from === undefined ? undefined : imported(from, node.file);
    if (source && node.children.some(({ type }) => type === "wildcard_import")) scope.opened.push(source);
    const loaded = childrenIn(node, "name").map((each) => {
      const [name, alias] = [(child(each, "name") ?? each).text, child(each, "alias")?.text];
      const top = name.split(".")[0]!;
      const submodule = source && moduleNamed(`${from}.${name}`, node.file);
      const value = submodule
        ? constant(submodule)
        : source
          ? member(source, name)
          : imported(alias ? name : top, node.file);
      redefine(scope, alias ?? top, value);
      return source ?? value;
    });
    return other(loaded);
  }

  function bind(target: Node, value: Expression, scope: Scope): Expression {
    if (/pattern|^tuple$|^list$/.test(target.type))
      return other([value, ...target.children.map((each) => bind(each, other(), scope))]);
    if (target.type === "identifier" && !outer.get(scope)?.includes(target.text)) declare(scope, target.text);
    return assign(read(target, scope), value);
  }

  function readFunction(node: Node, scope: Scope, decorators = ""): Expression {
    const { owner } = scope;
    // A method does not see its class's names.
    const routine = newRoutine(child(node, "name")?.text ?? "", node.file, owner ? scope.parent : scope);
    for (const parameter of child(node, "parameters")?.children ?? []) {
      const name = /^\**\s*([\p{L}\w]+)/u.exec(parameter.text)?.[1];
      if (name === undefined) continue;
      if (owner && !routine.takesSelf && !decorators.includes("@staticmethod")) {
        routine.takesSelf = true;
        declare(routine.scope, name, decorators.includes("@classmethod") ? constant(owner) : instance(constant(owner)));
        declare(routine.scope, "super", either(owner.bases));
      } else if (parameter.text.startsWith("*")) declare(routine.scope, name, other());
      else {
        const fallback = child(parameter, "value");
        declare(routine.scope, name, fallback ? read(fallback, scope) : NOTHING);
        routine.parameters.push({ name, isOptional: true });
      }
    }
    const body = read(child(node, "body"), routine.scope);
    routine.body.push(node.type === "lambda" ? assign(named(RESULT, routine.scope), body) : body);
    return constant(routine);
  }

  function readDefinition(node: Node, scope: Scope, decorators = ""): Expression {
    const name = child(node, "name")?.text ?? "";
    if (node.type === "function_definition") {
      const routine = readFunction(node, scope, decorators);
      if (decorators.includes(".setter")) return NOTHING;
      const value = /@(?:\w+\.)?(?:cached_)?property\b/.test(decorators) ? call(routine, [], node) : routine;
      redefine(scope, name === "__init__" ? CONSTRUCTOR : name, value);
      return NOTHING;
    }
    const bases = (child(node, "superclasses")?.children ?? []).map((base) => instance(read(base, scope), [], base));
    const made: Class = newClass(scope, bases);

    const body = read(child(node, "body"), made.members);
    redefine(scope, name, constant(made));
    return body;
  }

  function readArgument(node: Node, scope: Scope): Argument {
    if (node.type.endsWith("_splat")) return { ...read(node, scope), keyword: "*" };
    if (node.type !== "keyword_argument") return read(node, scope);
    return { ...read(child(node, "value"), scope), keyword: child(node, "name")?.text };
  }

  /** At the top level, `old = print` keeps what the name means now, whatever is defined under it later. */
  function valueNow(node: Node | undefined, scope: Scope): Expression {
    if (node?.type !== "identifier" || !scope.main) return read(node, scope);
    const known = scope.names.get(node.text);
    if (known?.definitions.length) return either(known.definitions);
    return known || scope.opened.length > 0 ? read(node, scope) : library(node.text);
  }

  function read(node: Node | undefined, scope: Scope): Expression {
    if (!node) return NOTHING;
    const field = (name: string): Expression => read(child(node, name), scope);
    const parts = (within = scope): Expression[] => node.children.map((each) => read(each, within));
    if (CONTAINER.test(node.type)) return instance(library(node.type), [other(parts())]);
    if (COMPREHENSION.test(node.type)) return other(parts(newScope(scope)));
    switch (node.type) {
      case "identifier":
        return named(node.text, scope);
      case "none":
      case "type":
        return NOTHING;
      case "integer":
        return primitive("int");
      case "attribute": {
        const name = child(node, "attribute")?.text ?? "";
        return member(field("object"), name === "__init__" ? CONSTRUCTOR : name);
      }
      case "subscript":
        return elementOf(field("value"), "index", field("subscript"));
      case "call": {
        if (child(node, "function")?.text === "super") return named("super", scope);
        const list = child(node, "arguments");
        const args =
          list?.type === "argument_list"
            ? list.children.map((each) => readArgument(each, scope))
            : [field("arguments")];
        return call(field("function"), args, child(child(node, "function"), "attribute") ?? node);
      }
      case "assignment":
        return bind(child(node, "left")!, valueNow(child(node, "right"), scope), scope);
      case "named_expression":
        return bind(child(node, "name")!, field("value"), scope);
      case "as_pattern_target":
        return bind(node.children[0] ?? node, other(), scope);
      case "for_statement":
      case "for_in_clause":
        return other([bind(child(node, "left")!, other([field("right")]), scope), field("body"), field("alternative")]);
      case "return_statement":
        return assign(named(RESULT, scope), either(parts()));
      case "parenthesized_expression":
      case "boolean_operator":
      case "await":
        return either(parts());
      case "global_statement":
      case "nonlocal_statement":
        outer.set(scope, [...(outer.get(scope) ?? []), ...node.children.map(({ text }) => text)]);
        return NOTHING;
      case "import_statement":
      case "import_from_statement":
        return readImport(node, scope);
      case "lambda":
        return readFunction(node, scope);
      case "function_definition":
      case "class_definition":
        return readDefinition(node, scope);
      case "decorated_definition": {
        const decorators = node.children.filter(({ type }) => type === "decorator").map(({ text }) => text);
        return readDefinition(child(node, "definition")!, scope, decorators.join());
      }
      default:
        return other(parts());
    }
  }

  for (const source of sources) {
    const tree = await parse(source, "python", (text) => (IS_MAIN.test(text) ? source === sources[0] : undefined));
    const scope = modules.get(source.path)!;
    scope.main!.body.push(read(tree, scope));
  }
  return { start: [constant(modules.get(sources[0]!.path)!)], hasOverloads: false };
}
