import { DEFAULT_RULES, MAX_CELLS, type Maze, type Rules } from "../maze/maze.ts";
import { solve } from "../maze/solve.ts";
import type { Fixture, Group } from "../model/assignment.ts";
import { sumOf } from "../util/sum.ts";
import { adapted } from "./adapt.ts";
import { itemsAt } from "./config.ts";
import { type FixtureFile, findFiles, readFixtureFile, shownPath } from "./fixture-files.ts";
import { asFileName, visibleFirst, withUniqueNames } from "./fixture-names.ts";
import { hiddenSeedOf, makeMaze, parseSize, specProblem } from "./generated.ts";
import { hiddenFileTest } from "./hidden-files.ts";
import { hiddenInputs, loadLiteral } from "./literal-cases.ts";
import { statedRules, usualOpenSymbol } from "./rules.ts";
import type { Config, GroupConfig } from "./schema.ts";
import { type KeyPath, unknownKey, type YamlFile } from "./yaml-file.ts";
import type { Words } from "../words/words.ts";

/** A group with its defaults filled in, before its mazes are loaded. */
interface Plan extends Omit<Group, "fixtures"> {
  readonly config: GroupConfig;
  readonly path: KeyPath;
}

const FULL_MARKS = 100;
const DEFAULT_VISIBLE_SEED = "visible";
/** Every generated maze is held in memory, at one byte a cell. */
const MAX_GENERATED_CELLS = 4 * MAX_CELLS;

function checkKeys(group: GroupConfig, path: KeyPath, yaml: YamlFile): void {
  const hasMazes = Boolean(group.fixtures ?? group.generate);
  if (!hasMazes && !group.cases) throw yaml.mistake(path, (words) => words.config.noMazes);
  if (hasMazes && group.cases) throw yaml.mistake([...path, "cases"], ({ cases }) => cases.config.mixedGroup);
  const stray = (["checker", "checkerArgs"] as const).find((key) => hasMazes && group[key] !== undefined);
  if (stray) throw yaml.mistake([...path, stray], ({ cases }) => cases.config.needsCases);
}

function planGroups({ groups }: Config, yaml: YamlFile): Plan[] {
  const names = groups.map(({ name }, index) => String(name ?? `group-${index + 1}`));
  return groups.map((config, index) => {
    const [name, path] = [names[index]!, ["groups", index]];
    if (names.indexOf(name) < index) throw yaml.mistake([...path, "name"], (words) => words.config.repeatedGroup);
    checkKeys(config, path, yaml);
    if (config.points === undefined && groups.some(({ points }) => points !== undefined)) {
      throw yaml.mistake([...path, "points"], (words) => words.config.missingPoints);
    }
    return { name, points: config.points ?? FULL_MARKS / groups.length, hidden: config.hidden ?? false, config, path };
  });
}

/** A pattern that matches nothing is an error in `yaml`. With no `yaml`, it is ignored. */
function readFiles(plan: Plan, rules: Partial<Rules>, configFile: string, yaml: YamlFile | null): FixtureFile[] {
  const files = itemsAt(plan.config.fixtures, [...plan.path, "fixtures"]).flatMap(({ item, path }) => {
    const found = findFiles(item, configFile);
    if (found.length === 0 && yaml) throw yaml.mistake(path, (words) => words.config.noMatch(item));
    return found;
  });
  return [...new Set(files)].map((file) => readFixtureFile(file, rules));
}

/** Generated mazes use the open symbol of the maze files, unless the config names one. */
function completeRules(stated: Partial<Rules>, files: readonly FixtureFile[]): Rules {
  const wall = stated.wall ?? files[0]?.maze.wall ?? DEFAULT_RULES.wall;
  const open = files.find(({ maze }) => maze.wall === wall)?.maze.open ?? usualOpenSymbol(wall);
  return { ...DEFAULT_RULES, wall, open, ...stated };
}

/** A grid pasted in symbols of its own, such as `#` and `.`, reaches programs in the assignment's. */
function fileFixture({ name, file, maze, keepsWall }: FixtureFile, { wall, open }: Rules): Fixture {
  return { name, file, weight: 1, maze: keepsWall && maze.wall !== wall ? maze : { ...maze, wall, open } };
}

function generatedFixtures(plan: Plan, rules: Rules, config: Config, yaml: YamlFile): Fixture[] {
  const prefix = asFileName(plan.name);
  const drawn = new Map<string, number>();
  const fixtures: Fixture[] = [];
  let cells = 0;
  for (const { item, path } of itemsAt(plan.config.generate, [...plan.path, "generate"])) {
    const { family, exit, count = 1, weight = 1, goal = rules.goal } = item;
    const spec = { family, exit, ...parseSize(item.size, (problem) => yaml.mistake([...path, "size"], problem)) };
    const problem = specProblem(spec, rules);
    if (problem) throw yaml.mistake(path, problem);
    cells += count * spec.rows * spec.columns;
    if (cells > MAX_GENERATED_CELLS) {
      throw yaml.mistake(path, (words) => words.config.groupTooLarge(MAX_GENERATED_CELLS));
    }
    const seed = plan.hidden ? hiddenSeedOf(config, yaml) : String(config.visibleSeed ?? DEFAULT_VISIBLE_SEED);
    const kind = `${family} ${spec.rows} ${spec.columns}`;
    for (let left = count; left > 0; left--) {
      drawn.set(kind, (drawn.get(kind) ?? 0) + 1);
      const maze = makeMaze(spec, { ...rules, goal }, seed, [plan.name, drawn.get(kind)!]);
      // Students see the names of hidden mazes, and "unsolvable" would be an answer.
      const name = [prefix, fixtures.length + 1, ...(plan.hidden ? [] : [family])].join("-");
      fixtures.push({ name, maze, file: null, family, weight });
    }
  }
  return fixtures;
}

function weighted<Item extends Pick<Fixture, "name" | "weight">>(
  fixtures: readonly Item[],
  { config, path }: Plan,
  yaml: YamlFile,
): Item[] {
  const weights = new Map(Object.entries(config.weights ?? {}));
  const names = fixtures.map(({ name }) => name);
  const unknown = [...weights.keys()].find((name) => !names.includes(name));
  if (unknown !== undefined) throw yaml.mistake([...path, "weights", unknown], unknownKey(unknown, names));
  const result = fixtures.map((fixture) => ({ ...fixture, weight: weights.get(fixture.name) ?? fixture.weight }));
  if (result.some(({ weight }) => weight > 0)) return result;
  throw yaml.mistake([...path, "weights"], (words) => words.config.noWeight);
}

/** A visible group loses the mazes that a hidden group holds. If it has no others that count, it is hidden itself. */
function withoutHidden(group: Group, isHidden: (maze: Maze) => boolean, withHidden: boolean): Group {
  if (group.hidden) return group;
  const fixtures = group.fixtures.filter(({ maze }) => !isHidden(maze));
  if (fixtures.some(({ weight }) => weight > 0)) return { ...group, fixtures };
  return { ...group, hidden: true, fixtures: withHidden ? group.fixtures : [] };
}

/** Without its hidden cases, a group keeps the points of the others alone. */
function withVisibleCases(group: Group): Group[] {
  const { cases = [], points, hidden, name } = group;
  const visible = cases.filter((item) => !item.hidden);
  if (hidden) return [{ ...group, cases: [] }];
  if (visible.length === cases.length) return [group];
  const share = sumOf(visible, ({ weight }) => weight) / sumOf(cases, ({ weight }) => weight);
  const rest = { name, points: points * (1 - share), hidden: true, fixtures: [] };
  return [{ ...group, cases: visible, points: points * share }, rest];
}

export function describeFixture({ name, file }: Fixture, words: Words): string {
  return file === null ? words.config.generatedMaze(name) : shownPath(file);
}

function checkListable(groups: readonly Group[], yaml: YamlFile): void {
  for (const [index, { fixtures }] of groups.entries()) {
    const tooMany = fixtures.find(({ maze }) => maze.goal === "all" && solve(maze).kind === "too-large");
    if (!tooMany) continue;
    throw yaml.mistake(["groups", index], (words) => words.config.tooManyRoutes(describeFixture(tooMany, words)));
  }
}

/** Unless `withHidden`, hidden groups are left with no mazes, and neither their files nor their seed is needed. */
export function loadGroups(
  config: Config,
  yaml: YamlFile,
  configFile: string,
  withHidden: boolean,
): { rules: Rules; groups: Group[] } {
  const plans = planGroups(config, yaml);
  const stated = statedRules(yaml, "config");
  const loaded = visibleFirst(plans).filter(({ hidden }) => withHidden || !hidden);
  const files = new Map(loaded.map((plan) => [plan, readFiles(plan, stated, configFile, yaml)]));
  const rules = completeRules(stated, [...files.values()].flat());
  // Hidden files that are present are read even for the students' kit, so that it can leave them out.
  const hiddenFiles = plans
    .filter(({ hidden }) => hidden)
    .flatMap((plan) => files.get(plan) ?? readFiles(plan, stated, configFile, null));
  const isHidden = hiddenFileTest(hiddenFiles);
  const hiddenCases = hiddenInputs(config, configFile);
  const groups = plans.map((plan): Group => {
    const { name, points, hidden } = plan;
    const common = {
      name,
      points,
      hidden,
      show: plan.config.show,
      args: (plan.config.args ?? config.args)?.map(String),
    };
    if (plan.config.cases && files.has(plan)) {
      const literal = loadLiteral(plan.config, plan.path, hiddenCases, config, yaml, configFile);
      const cases = weighted(literal.cases, plan, yaml);
      return { ...common, ...literal, cases, hidden: cases.every((item) => item.hidden), fixtures: [] };
    }
    const fromFiles = files.get(plan)?.map((file) => fileFixture(file, rules));
    const written = fromFiles
      ? weighted([...fromFiles, ...generatedFixtures(plan, rules, config, yaml)], plan, yaml)
      : [];
    const fixtures = plan.config.adapt ? written.map(adapted) : written;
    return withoutHidden({ ...common, fixtures }, isHidden, withHidden);
  });
  if (groups.every(({ points }) => points === 0)) throw yaml.mistake(["groups"], (words) => words.config.noPoints);
  checkListable(groups, yaml);
  const open = groups.findIndex(
    ({ show, hidden, cases }) => show && show !== "everything" && !hidden && !cases?.some((item) => item.hidden),
  );
  if (open >= 0) throw yaml.mistake(["groups", open, "show"], ({ cases }) => cases.config.needsHidden);
  const named = withUniqueNames(groups);
  return { rules, groups: withHidden ? named : named.flatMap(withVisibleCases) };
}
