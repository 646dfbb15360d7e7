/** One campaign's store, for the keeper. */

import { contents, textsIn, transact } from "./storage.js";

/** @typedef {Record<string, string | null>} Writes null drops a blob */

/** @param {Writes} stored @param {Writes} writes */
function overlay(stored, writes) {
  const kept = Object.entries({ ...stored, ...writes });
  return Object.fromEntries(kept.filter(([name]) => writes[name] !== null));
}

export class CampaignStore {
  /** The revision that this tab last read or wrote. A write on top of any other is refused. */
  revision = 0;
  /** Whether a write that fails is held in memory, to go with the next one, instead of throwing. */
  playsUnsaved = false;
  /** The name of the error that stopped the last write, or "". */
  trouble = "";
  /** @type {{blobs: Writes, archive: Writes}} */
  #held = { blobs: {}, archive: {} };

  /** @param {string} id @param {BroadcastChannel} tabs is told of every write */
  constructor(id, tabs) {
    this.id = id;
    this.tabs = tabs;
  }

  /** Whether some play exists only in this tab's memory. */
  get holding() {
    return Object.keys(this.#held.blobs).length > 0;
  }

  /** Whether another tab has written or deleted the campaign. */
  async outdated() {
    if (this.holding) return false;
    return (await transact("readonly", (tx) => this.#storedRevision(tx))) !== this.revision;
  }

  async load() {
    /** @type {{blobs: Writes, archive: string[]}} */
    let stored = { blobs: {}, archive: [] };
    if (this.#inStorage) {
      stored = await transact("readonly", async (tx) => {
        if (!this.holding) this.revision = await this.#storedRevision(tx);
        return contents(tx, this.id);
      });
    }
    const archive = [...new Set([...stored.archive, ...Object.keys(this.#held.archive)])];
    return { blobs: overlay(stored.blobs, this.#held.blobs), archive };
  }

  /** @param {string[]} names */
  async read(names) {
    const stored = this.#inStorage
      ? await transact("readonly", (tx) => textsIn(tx, "archive", this.id, names))
      : {};
    return Object.fromEntries(names.map((name) => [name, this.#held.archive[name] ?? stored[name] ?? null]));
  }

  /** @param {Writes} put */
  put(put) {
    return this.write({ put });
  }

  /** @param {Writes} archive */
  archive(archive) {
    return this.write({ archive });
  }

  /** @param {string[]} names */
  drop(names) {
    return this.write({ put: Object.fromEntries(names.map((name) => [name, null])) });
  }

  /** @param {{put?: Writes, archive?: Writes}} writes */
  async write({ put, archive }) {
    const writes = { blobs: { ...this.#held.blobs, ...put }, archive: { ...this.#held.archive, ...archive } };
    try {
      await transact("readwrite", (tx) => this.#commit(tx, writes));
    } catch (error) {
      this.trouble = /** @type {Error} */ (error).name;
      if (!this.playsUnsaved) throw error;
      this.#held = writes;
      return;
    }
    this.revision += 1;
    this.playsUnsaved = false;
    this.trouble = "";
    this.#held = { blobs: {}, archive: {} };
    this.tabs.postMessage(this.id);
  }

  /** A new campaign that could never be written is all in memory. */
  get #inStorage() {
    return this.revision > 0 || !this.playsUnsaved;
  }

  /** @param {any} tx @returns {Promise<number>} */
  async #storedRevision(tx) {
    return (await tx.objectStore("campaigns").get(this.id))?.revision ?? 0;
  }

  /** @param {any} tx @param {Record<string, Writes>} writes by table */
  async #commit(tx, writes) {
    const entry = (await tx.objectStore("campaigns").get(this.id)) ?? { id: this.id, name: "", revision: 0 };
    if (entry.revision !== this.revision) throw new DOMException("Another tab saved first.", "AnotherTab");
    const requests = Object.entries(writes).flatMap(([name, texts]) =>
      Object.entries(texts).map(async ([blob, text]) => {
        const table = tx.objectStore(name);
        return text === null ? table.delete([this.id, blob]) : table.put(text, [this.id, blob]);
      }),
    );
    const next = { ...entry, revision: entry.revision + 1, played: Date.now() };
    await Promise.all(requests);
    await tx.objectStore("campaigns").put(next, this.id);
  }
}
