// Options that several commands share, or whose value needs checking.
import { InvalidArgumentError, Option } from "commander";
import { PROTECTIONS } from "../model/program.ts";

const MAX_JOBS = 1024;

export const config = (): Option => new Option("--config <file>", "the assignment").default("grader.config.yaml");

export const optionalConfig = (): Option =>
  new Option("--config <file>", "take the rules from this assignment (default: grader.config.yaml, if there is one)");

export const out = (folder: string): Option => new Option("--out <dir>", "where to write").default(folder);

export const roster = (): Option => new Option("--roster <file>", "a CSV or xlsx class list, or the LMS's own sheet");

export const replace = (): Option =>
  new Option("--replace", "drop the students in --out who are not graded now").default(false);

export const locale = (): Option => new Option("--locale <locale>", "en or zh-CN");

export const sandbox = (): Option =>
  new Option("--sandbox <mode>", "how programs are confined").choices(PROTECTIONS).default("bubblewrap");

export const jobs = (): Option =>
  new Option("--jobs <n>", "programs run at once (default: one more than the cores)").argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_JOBS) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_JOBS}.`);
  });

export const shard = (): Option =>
  new Option("--shard <i/n>", "grade only part i of n, for `grade merge` to join").argParser((text) => {
    const [index = 0, count = 0] = /^(\d{1,5})\/(\d{1,5})$/.exec(text)?.slice(1).map(Number) ?? [];
    if (index >= 1 && index <= count) return { index, count };
    throw new InvalidArgumentError("Give the part and the number of parts, such as 1/4. Parts count from 1.");
  });

export const minScore = (): Option =>
  new Option("--min-score <percent>", "exit with 1 if any student scores less").argParser((text) => {
    const percent = Number(/^(\d+(?:\.\d+)?)%?$/.exec(text)?.[1]);
    if (percent <= 100) return percent;
    throw new InvalidArgumentError("Give a percentage from 0 to 100.");
  });
