/** Toolchains, and `grade setup`. */
export const setup = {};
