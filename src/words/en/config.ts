/** Mistakes in the config, maze files and sample declarations. */
export const config = {};
