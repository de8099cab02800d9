// esbuild, remembering whose code went into each bundle, for the third-party notices.
import { build as esbuild } from "esbuild";

/** Folders under node_modules. A script that copies a package's files adds it here itself. */
export const shippedPackages = new Set();

/** Bundled CommonJS libraries call `require`, which an ES module lacks. */
export const REQUIRE_BANNER = {
  js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
};

export async function build(options) {
  const result = await esbuild({ ...options, metafile: true });
  for (const { inputs } of Object.values(result.metafile.outputs)) {
    for (const [path, { bytesInOutput }] of Object.entries(inputs)) {
      const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
      if (folder && bytesInOutput > 0) shippedPackages.add(folder);
    }
  }
  return result;
}
