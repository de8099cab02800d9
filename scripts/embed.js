import { readFile } from "node:fs/promises";
import { resolve } from "node:path";

/** `import text from "./file?raw"`, as vitest understands it. */
export const embedPlugin = {
  name: "embed",
  setup(build) {
    build.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\?raw$/, "")),
      suffix: "?raw",
    }));
    build.onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : undefined,
    );
  },
};
