/** The keys that this browser holds: a GM's has each campaign's, and a player's has that player's own. */

import { ID } from "../i18n.js";
import { unsealAsOne } from "./seal.js";

export const allVaults = () => game.settings.get(ID, "vaults").all ?? [];

export function currentVault() {
  const { current } = game.settings.get(ID, "vaults");
  return allVaults().find((vault) => vault.pack === current);
}

/** @param {string} lock */
const slotOf = (lock) => (game.user.isGM ? lock : `${lock}/${game.user.id}`);

/** @param {string} lock the fingerprint of a campaign's key @returns {string | undefined} */
export function keyFor(lock) {
  const inWorld = game.user.isGM ? allVaults().find((vault) => vault.lock === lock)?.key : undefined;
  return inWorld ?? game.settings.get(ID, "keys")[slotOf(lock)];
}

export const currentKey = () => keyFor(currentVault()?.lock ?? "");

/** @param {Record<string, string>} keys by lock */
export function remember(keys) {
  const slots = Object.entries(keys).map(([lock, key]) => [slotOf(lock), key]);
  return game.settings.set(ID, "keys", { ...game.settings.get(ID, "keys"), ...Object.fromEntries(slots) });
}

/** What a message's or a page's flags hold, or null if that is not for this browser.
 * @template {object} Body @param {Partial<Sealed<Body>>} flags @returns {Promise<(Body & Readers) | null>} */
export async function openSealed({ lock = "", sealed = "" }) {
  const key = keyFor(lock);
  return key ? unsealAsOne(key, sealed) : null;
}
