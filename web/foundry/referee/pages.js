/** Which pages some fragments go on. Players see that a sealed page is written, so that must not depend on what
 * its character knows. */

/** @import { Fragment } from "../../shared/protocol.js" */
/** @typedef {Record<string, Fragment | null>} Fragments by key, such as guide/CHARACTER/ENTRY; null removes one */
/** @typedef {{kind: string, holder: string, fragments: Fragments}} PrivatePage */

/** @param {string} key */
function partsOf(key) {
  const [kind = "", holder = ""] = key.split("/");
  const isPrivate = kind === "guide" || (kind === "names" && holder !== "party");
  return { kind, holder, isPrivate };
}

/** Each entry of a guide has a page. All of a character's own nameplates share one, which goes with every entry,
 * or its being there would tell that they know a name.
 * @param {Fragments} fragments */
export function sortIntoPages(fragments) {
  /** @type {Fragments} */
  const open = {};
  /** By the page's key. @type {Map<string, PrivatePage>} */
  const sealed = new Map();
  /** The keys of the nameplates' pages that go with an entry. @type {Set<string>} */
  const accompanying = new Set();
  for (const [key, fragment] of Object.entries(fragments)) {
    const { kind, holder, isPrivate } = partsOf(key);
    if (!isPrivate && !fragment?.to) {
      open[key] = fragment;
      continue;
    }
    const namesKey = `names/${holder}`;
    const names = sealed.get(namesKey) ?? { kind: "names", holder, fragments: {} };
    sealed.set(namesKey, names);
    if (kind === "names") names.fragments[key] = fragment;
    else {
      sealed.set(key, { kind, holder, fragments: { [key]: fragment } });
      accompanying.add(namesKey);
    }
  }
  return { open, sealed, accompanying };
}

/** A page's fragments after some changes, in the order of their keys.
 * @param {StoredFragment[]} old @param {Fragments} changes @param {string} vault @returns {StoredFragment[]} */
export function merged(old, changes, vault) {
  const fresh = Object.entries(changes).flatMap(([key, one]) => (one ? { vault, key, ...one } : []));
  return [...old.filter(({ key }) => !(key in changes)), ...fresh].sort((a, b) => (a.key < b.key ? -1 : 1));
}
