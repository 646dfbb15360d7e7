/** esbuild, as both hosts use it. */

import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { VERSION } from "./project.js";

/** @type {import("esbuild").Plugin} A `*.build.js` that CSS imports is run, and gives CSS. */
const generatedStyles = {
  name: "generated styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.build\.js$/ }, async ({ path }) => {
      const generator = await import(pathToFileURL(path).href);
      return { contents: await generator.default(), loader: "css" };
    });
  },
};

/**
 * @param {string[]} entryPoints
 * @param {import("esbuild").BuildOptions & {constants?: object, assets?: "file" | "dataurl"}} [options]
 * @returns {Promise<Record<string, Buffer>>} the output, by file name
 */
export async function bundle(entryPoints, { constants, assets = "file", plugins = [], ...options } = {}) {
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    format: "esm",
    outdir: "dist",
    entryNames: "[name]",
    legalComments: "none",
    external: ["node:*", "ws"],
    loader: { ".woff2": assets, ".svg": assets, ".png": assets },
    define: Object.fromEntries(
      Object.entries({ VERSION, ...constants }).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    plugins: [generatedStyles, ...plugins],
    ...options,
    write: false,
  });
  return Object.fromEntries(outputFiles.map((file) => [basename(file.path), Buffer.from(file.contents)]));
}
