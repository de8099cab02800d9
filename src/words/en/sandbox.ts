/** Why programs cannot be confined. */
export const sandbox = {};
