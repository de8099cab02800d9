/** The commands, and the output folder. */
export const cli = {};
