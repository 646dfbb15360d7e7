/** Campaigns and their backups, in IndexedDB. */

import { openDB } from "idb";

/**
 * @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction
 * @typedef {object} SaveListing a campaign, as the list of saves knows it. Times are in milliseconds
 * @property {string} id
 * @property {string} name
 * @property {number} revision counts the writes, so that a tab can tell when another has written
 * @property {number} played
 * @property {number} [opened]
 * @property {number} [exported]
 * @property {number} [exported_revision]
 * @property {number} [unexported_since] when the oldest play that no export holds was saved
 * @property {number} [backup] when the backup that it was restored from was last played
 * @property {string} [file] the name of the file that is kept up to date
 * @property {number} [file_revision] the revision in that file
 */

const STORES = ["campaigns", "blobs", "archive", "backups"];
const BACKUPS_KEPT = 10;

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let database;

async function connect() {
  return openDB("foreboding", 1, {
    upgrade: (fresh) => {
      for (const name of STORES) fresh.createObjectStore(name);
    },
    terminated: () => {
      database = undefined;
    },
  });
}

/** All of `work`, or none of it.
 * @template T @param {"readonly" | "readwrite"} mode @param {(tx: Transaction) => Promise<T>} work */
export async function transact(mode, work) {
  database ??= connect().catch((error) => {
    database = undefined; // it may be allowed, or have room, the next time
    throw error;
  });
  const tx = (await database).transaction(STORES, mode);
  const worked = work(/** @type {Transaction} */ (tx)).catch((error) => {
    if (!tx.error && error?.name !== "AbortError") tx.abort();
    throw error;
  });
  const [result] = await Promise.all([worked, tx.done]);
  return result;
}

/** The keys that start with a campaign's id. @param {string} id */
const keysOf = (id) => IDBKeyRange.bound([id], [id, []]);

/** @param {Transaction} tx @param {string} store @param {string} id @returns {Promise<string[]>} */
async function namesIn(tx, store, id) {
  const keys = /** @type {string[][]} */ (await tx.objectStore(store).getAllKeys(keysOf(id)));
  return keys.map((key) => String(key[1]));
}

/** @param {Transaction} tx @param {string} store @param {string} id @param {string[]} names */
export async function textsIn(tx, store, id, names) {
  const read = (/** @type {string} */ name) => tx.objectStore(store).get([id, name]);
  const texts = await Promise.all(names.map(read));
  return Object.fromEntries(names.map((name, n) => [name, typeof texts[n] === "string" ? texts[n] : null]));
}

/** What opening reads. @param {Transaction} tx @param {string} id */
export async function contents(tx, id) {
  const blobs = await textsIn(tx, "blobs", id, await namesIn(tx, "blobs", id));
  return { blobs, archive: await namesIn(tx, "archive", id) };
}

/** @returns {Promise<SaveListing[]>} */
export const campaigns = () => transact("readonly", (tx) => tx.objectStore("campaigns").getAll());

/** @param {string} id @param {Partial<SaveListing>} facts */
export const note = (id, facts) =>
  transact("readwrite", async (tx) => {
    const listing = await tx.objectStore("campaigns").get(id);
    if (listing) await tx.objectStore("campaigns").put({ ...listing, ...facts }, id);
  });

/** @param {string} id */
export const remove = (id) =>
  transact("readwrite", (tx) =>
    Promise.all(STORES.map((store) => tx.objectStore(store).delete(store === "campaigns" ? id : keysOf(id)))),
  );

/** When each of a campaign's backups was last played, oldest first. @param {string} id */
export const backups = async (id) =>
  (await transact("readonly", (tx) => namesIn(tx, "backups", id))).map(Number);

/** Archived chapters never change, so a backup only names them. If storage is full, the next write says so.
 * @param {string} id */
export const backUp = (id) =>
  transact("readwrite", async (tx) => {
    const listing = await tx.objectStore("campaigns").get(id);
    const kept = tx.objectStore("backups");
    const keys = /** @type {[string, number][]} */ (await kept.getAllKeys(keysOf(id)));
    if (!listing || keys.at(-1)?.[1] === listing.played) return;
    for (const key of keys.slice(0, 1 - BACKUPS_KEPT)) await kept.delete(key);
    await kept.put(await contents(tx, id), [id, listing.played]);
  }).catch(() => {});

/** @param {string} id @param {number} played */
export const removeBackup = (id, played) =>
  transact("readwrite", (tx) => tx.objectStore("backups").delete([id, played]));

/** The writes that would make a campaign of a backup. @param {string} id @param {number} played */
export const readBackup = (id, played) =>
  transact("readonly", async (tx) => {
    const backup = await tx.objectStore("backups").get([id, played]);
    return backup && { put: backup.blobs, archive: await textsIn(tx, "archive", id, backup.archive) };
  });

let asked = false;

/** Browsers that agree no longer clear our storage when space is short, or after a week away. */
export function askForLastingStorage() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
