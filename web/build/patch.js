/** Changes to other people's code. One that no longer matches fails the build. */

/**
 * @param {string} text
 * @param {string | RegExp} old
 * @param {(match: string, ...groups: any[]) => string} replace
 */
export function patched(text, old, replace) {
  let matched = false;
  const changed = text.replace(old, (...match) => {
    matched = true;
    return replace(...match);
  });
  if (!matched) throw new Error(`A build-time patch no longer matches: ${old}`);
  return changed;
}

/**
 * An esbuild plugin that gives new contents to the files whose paths match.
 * @param {[RegExp, string][]} replacements
 * @returns {import("esbuild").Plugin}
 */
export const replacingFiles = (replacements) => ({
  name: "replaced files",
  setup(bundler) {
    const unmatched = new Set(replacements.map(([filter]) => filter));
    for (const [filter, contents] of replacements) {
      bundler.onLoad({ filter }, () => {
        unmatched.delete(filter);
        return { contents };
      });
    }
    bundler.onEnd(({ errors }) => {
      if (errors.length || !unmatched.size) return;
      throw new Error(`A build-time patch no longer matches: ${[...unmatched].join(", ")}`);
    });
  },
});
