/** Replacing names in what another package has drawn, so that it can be done again with other names. */

const ATTRIBUTES = ["alt", "title", "aria-label", "data-tooltip"];
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]`;

/** What each text node or attribute said before it was changed. @type {WeakMap<Node, string>} */
const originals = new WeakMap();

/** A function that replaces whole names, whatever their case.
 * @param {[name: string, label: string][]} pairs @returns {(text: string) => string} */
export function replacer(pairs) {
  const sorted = pairs.filter(([name]) => name).sort(([a], [b]) => b.length - a.length);
  if (!sorted.length) return (text) => text;
  const names = sorted.map(([name]) => `(${name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")})`);
  const pattern = new RegExp(`(?<!${LETTER})(?:${names.join("|")})(?:e?s)?(?!${LETTER})`, "giu");
  return (text) => text.replace(pattern, (_all, ...groups) => sorted[groups.findIndex(Boolean)]?.[1] ?? "");
}

/** @param {Node} node @param {(text: string) => string} replace */
function rewrite(node, replace) {
  const original = originals.get(node) ?? node.nodeValue ?? "";
  const text = replace(original);
  if (text === node.nodeValue) return;
  originals.set(node, original);
  node.nodeValue = text;
}

/** @param {Node} root @param {(text: string) => string} replace */
export function relabel(root, replace) {
  if (root.nodeType === Node.TEXT_NODE) rewrite(root, replace);
  for (const name of root.nodeType === Node.ELEMENT_NODE ? ATTRIBUTES : []) {
    const attribute = /** @type {Element} */ (root).getAttributeNode(name);
    if (attribute) rewrite(attribute, replace);
  }
  for (const child of root.childNodes) relabel(child, replace);
}
