// Options that several commands share, or whose value needs checking.
import { InvalidArgumentError, Option } from "commander";
import { PROTECTIONS } from "../model/program.ts";
import { help as english } from "../words/en/help.ts";
import { userLocale } from "../report/user-locale.ts";
import { help as chinese } from "../words/zh-CN/help.ts";

export const help = { en: english, "zh-CN": chinese }[userLocale()];

const MAX_JOBS = 1024;

export const config = (): Option => new Option("--config <file>", help.config).default("grader.config.yaml");

export const optionalConfig = (): Option => new Option("--config <file>", help.optionalConfig);

export const out = (folder: string): Option => new Option("--out <dir>", help.out).default(folder);

export const roster = (): Option => new Option("--roster <file>", help.roster);

export const replace = (): Option => new Option("--replace", help.replace).default(false);

export const locale = (): Option => new Option("--locale <locale>", help.locale);

export const sandbox = (): Option =>
  new Option("--sandbox <mode>", help.sandbox).choices(PROTECTIONS).default("bubblewrap");

export const jobs = (): Option =>
  new Option("--jobs <n>", help.jobs).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_JOBS) return Number(text);
    throw new InvalidArgumentError(help.badJobs(MAX_JOBS));
  });

export const shard = (): Option =>
  new Option("--shard <i/n>", help.shard).argParser((text) => {
    const [index = 0, count = 0] = /^(\d{1,5})\/(\d{1,5})$/.exec(text)?.slice(1).map(Number) ?? [];
    if (index >= 1 && index <= count) return { index, count };
    throw new InvalidArgumentError(help.badShard);
  });

export const minScore = (): Option =>
  new Option("--min-score <percent>", help.minScore).argParser((text) => {
    const percent = Number(/^(\d+(?:\.\d+)?)%?$/.exec(text)?.[1]);
    if (percent <= 100) return percent;
    throw new InvalidArgumentError(help.badPercent);
  });
