/** Which compendium holds the campaign, and the lock on it. Nothing here deletes one. */

import { ID, say } from "../i18n.js";
import { allVaults, currentVault, remember } from "../sealing/keys.js";
import { digest, newKey, seal, stretch, unseal } from "./cipher.js";

export { allVaults, currentKey, currentVault } from "../sealing/keys.js";

/** @typedef {Pick<Vault, "lock" | "wrapped" | "key">} Lock */

/** @param {string} key @param {string} passphrase */
async function wrap(key, passphrase) {
  const salt = newKey();
  return { salt, key: await seal(await stretch(passphrase, salt), key) };
}

/** @param {string | null} passphrase null keeps the key in the world @returns {Promise<Lock>} */
export async function newLock(passphrase) {
  const key = newKey();
  if (passphrase === null) return { lock: digest(key), key };
  await remember({ [digest(key)]: key });
  return { lock: digest(key), wrapped: await wrap(key, passphrase) };
}

/** An empty compendium behind a lock. It is not in use until `switchTo`. @param {Lock} lock
 * @returns {Promise<Vault>} */
export async function newVault(lock) {
  const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
    type: "JournalEntry",
    name: `${ID}-${foundry.utils.randomID(8).toLowerCase()}`,
    label: say("Secrets.Pack", { number: allVaults().length + 1 }),
  });
  const ownership = { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER" };
  await pack.configure({
    ownership: /** @type {foundry.packages.BasePackage.OwnershipRecord} */ (ownership),
  });
  return { ...lock, pack: pack.collection, made: Date.now() };
}

/** @param {Vault} vault */
export function switchTo(vault) {
  const all = [...allVaults().filter(({ pack }) => pack !== vault.pack), vault];
  return game.settings.set(ID, "vaults", { current: vault.pack, all });
}

/** Resolves to whether the key fits. @param {unknown} key */
export async function unlockWithKey(key) {
  const fits = typeof key === "string" && digest(key) === currentVault()?.lock;
  if (fits) await remember({ [digest(key)]: key });
  return fits;
}

/** @param {string} passphrase */
export async function unlockWithPassphrase(passphrase) {
  const wrapped = currentVault()?.wrapped;
  return unlockWithKey(wrapped && (await unseal(await stretch(passphrase, wrapped.salt), wrapped.key)));
}

/** @param {string} key @param {string} passphrase */
export async function changePassphrase(key, passphrase) {
  const wrapped = await wrap(key, passphrase);
  const all = allVaults().map((vault) => (vault.lock === digest(key) ? { ...vault, wrapped } : vault));
  await game.settings.set(ID, "vaults", { ...game.settings.get(ID, "vaults"), all });
}
