/** Downloads, rosters and overrides. */
export const intake = {};
