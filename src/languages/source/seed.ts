/**
 * Every language's random numbers, and the clock that a program might seed them from, follow this variable.
 * It is a whole number below a million, and is read as the program starts, so one build can run under many seeds.
 */
export const SEED_ENV = { GRADE_SEED: "1" } as const;

/** Words that show that a program draws random numbers, whether from a library or by its own arithmetic. */
export const RANDOMNESS = /rand|seed|shuffle|mt19937|rng|secrets|uuid/i;
