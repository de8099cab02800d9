// Each language is a catalogue of strings and functions. The others are typed as the English one,
// so a missing phrase is a compile error.
import type { Locale } from "../model/assignment.ts";
import * as english from "./en/index.ts";
import * as chinese from "./zh-CN/index.ts";

export type Words = typeof english;

/** A sentence, before its language is chosen. */
export type Phrase = (words: Words) => string;

export const WORDS: Readonly<Record<Locale, Words>> = { en: english, "zh-CN": chinese };
