/** One campaign in IndexedDB, as the store of an OpenCampaign. */

import { contents, note, textsIn, transact } from "./storage.js";

/** @import { SaveListing, Transaction } from "./storage.js" */
/** @typedef {Record<string, string | null>} Writes null drops a blob */

const EXPORT_DUE_AFTER_WRITES = 50;
/** Safari clears a site's storage after seven days away. */
const EXPORT_DUE_AFTER_MS = 2 * 24 * 3600_000;
/** How many characters are handed to the browser at a time. */
const BATCH = 2 ** 21;

/** @param {Writes} stored @param {Writes} writes */
function overlay(stored, writes) {
  const kept = Object.entries({ ...stored, ...writes });
  return Object.fromEntries(kept.filter(([name]) => writes[name] !== null));
}

export class CampaignStore {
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
    /** As this tab last read or wrote it. @type {SaveListing} */
    this.listing = this.#unlisted();
  }

  /** A write on top of any other revision is refused. */
  get revision() {
    return this.listing.revision;
  }

  /** Whether much play, or old play, is in no save file. */
  get exportDue() {
    const { revision, exported_revision = 1, played, unexported_since = played } = this.listing;
    const writes = revision - exported_revision;
    return (
      writes > EXPORT_DUE_AFTER_WRITES || (writes > 0 && Date.now() - unexported_since > EXPORT_DUE_AFTER_MS)
    );
  }

  /** Add to the campaign's listing. It is worth no error. @param {Partial<SaveListing>} facts */
  async note(facts) {
    Object.assign(this.listing, facts);
    await note(this.id, facts).catch(() => {});
  }

  /** @param {number} revision the one that was exported @param {Partial<SaveListing>} [more] */
  noteExport(revision, more) {
    const now = Date.now();
    return this.note({ exported: now, exported_revision: revision, unexported_since: now, ...more });
  }

  /** Whether some play exists only in this tab's memory. */
  get holding() {
    return Object.keys(this.#held.blobs).length > 0;
  }

  /** Whether another tab has written or deleted the campaign. */
  async outdated() {
    if (this.holding) return false;
    const stored = await transact("readonly", (tx) => this.#storedListing(tx));
    if (stored.revision === this.revision) this.listing = stored;
    return stored.revision !== this.revision;
  }

  async load() {
    /** @type {{blobs: Writes, archive: string[]}} */
    let stored = { blobs: {}, archive: [] };
    if (this.#inStorage) {
      stored = await transact("readonly", async (tx) => {
        if (!this.holding) this.listing = await this.#storedListing(tx);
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

  /** All of it, or none. @param {{put?: Writes, archive?: Writes}} writes @param {(done: number) => void} [progress] */
  async write({ put, archive }, progress) {
    const writes = { blobs: { ...this.#held.blobs, ...put }, archive: { ...this.#held.archive, ...archive } };
    try {
      this.listing = await transact("readwrite", (tx) => this.#commit(tx, writes, progress));
    } catch (error) {
      this.trouble = /** @type {Error} */ (error).name;
      if (!this.playsUnsaved) throw error;
      this.#held = writes;
      return;
    }
    this.playsUnsaved = false;
    this.trouble = "";
    this.#held = { blobs: {}, archive: {} };
    this.tabs.postMessage(this.id);
  }

  /** A new campaign that could never be written is all in memory. */
  get #inStorage() {
    return this.revision > 0 || !this.playsUnsaved;
  }

  #unlisted() {
    return { id: this.id, name: "", revision: 0, played: Date.now() };
  }

  /** @param {Transaction} tx @returns {Promise<SaveListing>} */
  async #storedListing(tx) {
    return (await tx.objectStore("campaigns").get(this.id)) ?? this.#unlisted();
  }

  /** @param {Transaction} tx @param {Record<string, Writes>} writes by object store
   * @param {(done: number) => void} [progress] @returns {Promise<SaveListing>} */
  async #commit(tx, writes, progress) {
    const [stored] = await Promise.all([this.#storedListing(tx), this.#putAll(tx, writes, progress)]);
    if (stored.revision !== this.revision) throw new DOMException("Another tab saved first.", "AnotherTab");
    const played = Date.now();
    const allExported = stored.revision <= (stored.exported_revision ?? 1);
    const unexported_since = allExported ? played : (stored.unexported_since ?? stored.played);
    const next = { ...stored, revision: stored.revision + 1, played, unexported_since };
    const written = tx.objectStore("campaigns").put(next, this.id);
    tx.commit();
    await written;
    return next;
  }

  /** In batches, between which the page stays alive.
   * @param {Transaction} tx @param {Record<string, Writes>} writes @param {(done: number) => void} [progress] */
  async #putAll(tx, writes, progress) {
    const all = Object.entries(writes).flatMap(([store, texts]) =>
      Object.entries(texts).map(([name, text]) => ({
        store: tx.objectStore(store),
        key: [this.id, name],
        text,
      })),
    );
    const batch = [];
    let size = 0;
    for (const [at, { store, key, text }] of all.entries()) {
      batch.push((async () => (text === null ? store.delete(key) : store.put(text, key)))());
      size += text?.length ?? 0;
      if (size < BATCH) continue;
      await Promise.all(batch.splice(0));
      size = 0;
      progress?.(at / all.length);
    }
    await Promise.all(batch);
  }
}
