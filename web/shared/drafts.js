/** Text that was typed but not sent. It outlasts a redraw, a reload and a closed tab. */

import { locally } from "./local.js";

const PREFIX = "foreboding-draft ";
const KEPT_MS = 30 * 24 * 3600_000;

/** By the field's purpose. @type {Map<string, string>} */
const texts = new Map();
let current = "";

/** @param {string} typist */
const prefixOf = (typist) => `${PREFIX}${typist} `;

/** From now on, drafts are this typist's alone. Until it is called, they last only as long as the page.
 * @param {string} typist names a campaign and a user */
export function keepDraftsFor(typist) {
  if (current === typist) return;
  current = typist;
  const prefix = prefixOf(typist);
  texts.clear();
  locally((storage) => {
    for (const key of Object.keys(storage).filter((one) => one.startsWith(PREFIX))) {
      const [at, text] = JSON.parse(storage[key]);
      if (Date.now() - at > KEPT_MS) storage.removeItem(key);
      else if (key.startsWith(prefix)) texts.set(key.slice(prefix.length), text);
    }
  });
}

export const drafts = {
  typist: () => current,

  purposes: () => [...texts.keys()],

  /** @param {string} purpose */
  get: (purpose) => texts.get(purpose),

  /** @param {string} purpose @param {string} text */
  set(purpose, text) {
    texts.set(purpose, text);
    const stored = JSON.stringify([Date.now(), text]);
    if (current) locally((storage) => storage.setItem(prefixOf(current) + purpose, stored));
  },

  /** @param {string} purpose */
  delete(purpose, typist = current) {
    if (typist === current && !texts.delete(purpose)) return;
    locally((storage) => storage.removeItem(prefixOf(typist) + purpose));
  },
};
