// Each page's script and style sheet, which the reports put inline.
import { build } from "../bundle.js";

const pages = ["student", "class", "kit", "review"];

await build({
  entryPoints: pages.flatMap((page) => [`src/web/${page}.ts`, `src/web/styles/${page}.css`]),
  entryNames: "[name]",
  outdir: "dist/web",
  bundle: true,
  minify: true,
  charset: "utf8",
  target: "es2022",
  logLevel: "warning",
});
