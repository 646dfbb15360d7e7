/** Campaigns and their backups, in IndexedDB. */

import { openDB } from "idb";

/**
 * @typedef {import("idb").IDBPTransaction<unknown, string[], "readonly" | "readwrite">} Transaction
 * @typedef {object} Entry a campaign, as the list of saves knows it. Times are in milliseconds
 * @property {string} id
 * @property {string} name
 * @property {number} revision counts the writes, so that a tab can tell when another has written
 * @property {number} played
 * @property {number} [opened]
 * @property {number} [exported]
 * @property {number} [exported_revision]
 */

const TABLES = ["campaigns", "blobs", "archive", "backups"];
const BACKUPS_KEPT = 10;

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let database;

async function connect() {
  return openDB("foreboding", 1, {
    upgrade: (fresh) => {
      for (const name of TABLES) fresh.createObjectStore(name);
    },
    terminated: () => {
      database = undefined;
    },
  });
}

/** All of `work`, or none of it.
 * @template T @param {"readonly" | "readwrite"} mode @param {(tx: any) => Promise<T>} work */
export async function transact(mode, work) {
  database ??= connect().catch((error) => {
    database = undefined; // it may be allowed, or have room, the next time
    throw error;
  });
  const tx = (await database).transaction(TABLES, mode);
  const worked = work(tx).catch((error) => {
    if (!tx.error && error?.name !== "AbortError") tx.abort();
    throw error;
  });
  const [result] = await Promise.all([worked, tx.done]);
  return result;
}

/** The keys that start with a campaign's id. @param {string} id */
const keysOf = (id) => IDBKeyRange.bound([id], [id, []]);

/** @param {Transaction} tx @param {string} table @param {string} id @returns {Promise<string[]>} */
async function namesIn(tx, table, id) {
  const keys = /** @type {string[][]} */ (await tx.objectStore(table).getAllKeys(keysOf(id)));
  return keys.map((key) => String(key[1]));
}

/** @param {Transaction} tx @param {string} table @param {string} id @param {string[]} names */
export async function textsIn(tx, table, id, names) {
  const read = (/** @type {string} */ name) => tx.objectStore(table).get([id, name]);
  const texts = await Promise.all(names.map(read));
  return Object.fromEntries(names.map((name, n) => [name, typeof texts[n] === "string" ? texts[n] : null]));
}

/** What opening reads. @param {Transaction} tx @param {string} id */
export async function contents(tx, id) {
  const blobs = await textsIn(tx, "blobs", id, await namesIn(tx, "blobs", id));
  return { blobs, archive: await namesIn(tx, "archive", id) };
}

/** @returns {Promise<Entry[]>} */
export const campaigns = () => transact("readonly", (tx) => tx.objectStore("campaigns").getAll());

/** @param {string} id @param {Partial<Entry>} facts */
export const note = (id, facts) =>
  transact("readwrite", async (tx) => {
    const entry = await tx.objectStore("campaigns").get(id);
    if (entry) await tx.objectStore("campaigns").put({ ...entry, ...facts }, id);
  });

/** @param {string} id */
export const remove = (id) =>
  transact("readwrite", (tx) =>
    Promise.all(TABLES.map((table) => tx.objectStore(table).delete(table === "campaigns" ? id : keysOf(id)))),
  );

/** When each of a campaign's backups was last played, oldest first. @param {string} id */
export const backups = async (id) =>
  (await transact("readonly", (tx) => namesIn(tx, "backups", id))).map(Number);

/** Archived chapters never change, so a backup only names them. @param {string} id */
export const backUp = (id) =>
  transact("readwrite", async (tx) => {
    const entry = await tx.objectStore("campaigns").get(id);
    const kept = tx.objectStore("backups");
    const keys = await kept.getAllKeys(keysOf(id));
    if (!entry || keys.at(-1)?.[1] === entry.played) return;
    for (const key of keys.slice(0, 1 - BACKUPS_KEPT)) await kept.delete(key);
    await kept.put(await contents(tx, id), [id, entry.played]);
  });

/** @param {string} id @param {number} played */
export const removeBackup = (id, played) =>
  transact("readwrite", (tx) => tx.objectStore("backups").delete([id, played]));

/** The writes that would make a campaign of a backup. @param {string} id @param {number} played */
export const readBackup = (id, played) =>
  transact("readonly", async (tx) => {
    const backup = await tx.objectStore("backups").get([id, played]);
    return backup && { put: backup.blobs, archive: await textsIn(tx, "archive", id, backup.archive) };
  });
