import { memoize } from "../../util/memoize.ts";
import { textOf } from "./sources.ts";

export const cachedText = memoize(textOf);

export const escapeRegExp = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/** A pattern for the name, other than as part of a longer one. */
export const wholeName = (name: string): string => String.raw`(?<![\w-])${escapeRegExp(name)}(?![\w-])`;

export const mentions = (text: string, name: string): boolean => new RegExp(wholeName(name), "i").test(text);
