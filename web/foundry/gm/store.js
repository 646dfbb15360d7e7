/** The keeper's store: one encrypted entry for each blob, in a compendium, which players don't download. */

import { TAB } from "../wire.js";
import { ID, say } from "../words.js";
import { digest, seal, unseal } from "./cipher.js";

/** @typedef {import("../../ui/keeper.js").Blobs} Blobs */

/** An entry's `sort` says where it is, since Foundry both indexes and queries that field. */
const LOOSE = 1;
const ARCHIVED = 2;

/**
 * @param {Vault} vault
 * @param {string} key
 * @param {AbortSignal} [deposed] once it fires, nothing more is written
 * @returns {import("../../ui/keeper.js").Store}
 */
export function storeIn(vault, key, deposed) {
  const where = { pack: vault.pack, [ID]: TAB };

  function compendium() {
    const pack = game.packs.get(vault.pack);
    if (!pack) throw new Error(say("Refused.NoPack"));
    return /** @type {foundry.documents.collections.CompendiumCollection<"JournalEntry">} */ (pack);
  }

  /** @param {{sort: number} | {_id__in: string[]}} query */
  async function read(query) {
    const entries = await compendium().getDocuments(query);
    const texts = await Promise.all(entries.map((entry) => unseal(key, entry.flags[ID]?.sealed ?? "")));
    return Object.fromEntries(entries.map((entry, n) => [entry.name, texts[n] ?? null]));
  }

  /** @param {Blobs} blobs @param {number} sort */
  async function write(blobs, sort) {
    const entries = await Promise.all(
      Object.entries(blobs).map(async ([name, text]) => {
        return { _id: digest(name), name, sort, flags: { [ID]: { sealed: await seal(key, text) } } };
      }),
    );
    deposed?.throwIfAborted();
    const { index } = compendium();
    const { old = [], fresh = [] } = Object.groupBy(entries, ({ _id }) => (index.has(_id) ? "old" : "fresh"));
    const written = [
      ...(fresh.length ? await JournalEntry.createDocuments(fresh, { ...where, keepId: true }) : []),
      ...(old.length ? await JournalEntry.updateDocuments(old, { ...where }) : []),
    ];
    // Another module's hook can cancel a write without an error.
    if (written.length < entries.length) throw new Error(say("Refused.Cancelled"));
  }

  return {
    async load() {
      const [blobs, index] = await Promise.all([read({ sort: LOOSE }), compendium().getIndex()]);
      return { blobs, archive: index.filter(({ sort }) => sort === ARCHIVED).map(({ name }) => name ?? "") };
    },
    put: (blobs) => write(blobs, LOOSE),
    archive: (blobs) => write(blobs, ARCHIVED),
    read: (names) => read({ _id__in: names.map(digest) }),
    async drop(names) {
      deposed?.throwIfAborted();
      const ids = names.map(digest).filter((id) => compendium().index.has(id));
      await JournalEntry.deleteDocuments(ids, { ...where });
    },
  };
}
