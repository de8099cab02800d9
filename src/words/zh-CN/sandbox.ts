import type { sandbox as english } from "../en/sandbox.ts";

export const sandbox: typeof english = {};
