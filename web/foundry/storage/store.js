/** A campaign's store: one encrypted entry for each blob, in a compendium, which players don't download. */

import { inBatches } from "../batches.js";
import { ID, say } from "../i18n.js";
import { TAB } from "../socket.js";
import { digest, seal, unsealForPython } from "./cipher.js";

/** @typedef {import("../../shared/open-campaign.js").Blobs} Blobs */

/** What opening reads is all under this name, so that one query finds it. An archived blob goes by its own.
 * Neither sorting nor folders, which a stray drag changes, say anything. */
const LOOSE = "Recent play";
const ARCHIVED_AT_ONCE = 10;

/** Whether the campaign was migrated, and so has a copy from before. @param {Vault} vault */
export const hasBackup = (vault) =>
  Boolean(game.packs.get(vault.pack)?.index.contents.some(({ name }) => name?.startsWith("format-")));

/**
 * @param {Vault} vault
 * @param {string} key
 * @param {AbortSignal} [deposed] once it fires, nothing more is written
 * @param {(done: number) => void} [progress] of a write to the archive
 * @returns {import("../../shared/open-campaign.js").Store}
 */
export function storeIn(vault, key, deposed, progress) {
  const where = { pack: vault.pack, [ID]: TAB };

  function compendium() {
    const pack = game.packs.get(vault.pack);
    if (!pack) throw new Error(say("Refused.NoPack"));
    return /** @type {foundry.documents.collections.CompendiumCollection<"JournalEntry">} */ (pack);
  }

  /** @param {{name: string} | {_id__in: string[]}} query */
  async function read(query) {
    const entries = await compendium().getDocuments(query);
    const unsealing = entries.map((entry) => unsealForPython(key, entry.flags[ID]?.sealed ?? ""));
    const texts = /** @type {(string | null)[]} */ (await Promise.all(unsealing));
    return Object.fromEntries(
      entries.map((entry, n) => [entry.flags[ID]?.blob ?? entry.name, texts[n] ?? null]),
    );
  }

  /** @param {Blobs} blobs @param {string} [name] for all of their entries */
  async function write(blobs, name) {
    const entries = await Promise.all(
      Object.entries(blobs).map(async ([blob, text]) => {
        const flags = { [ID]: { blob, sealed: await seal(key, text) } };
        return { _id: digest(blob), name: name ?? blob, flags };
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
      const [blobs, index] = await Promise.all([read({ name: LOOSE }), compendium().getIndex()]);
      return {
        blobs,
        archive: index.contents.map(({ name }) => name ?? "").filter((name) => name !== LOOSE),
      };
    },
    put: (blobs) => write(blobs, LOOSE),
    archive: (blobs) =>
      inBatches(
        Object.entries(blobs),
        (batch, done) => {
          progress?.(done);
          return write(Object.fromEntries(batch));
        },
        ARCHIVED_AT_ONCE,
      ),
    read: (names) => read({ _id__in: names.map(digest) }),
    async drop(names) {
      deposed?.throwIfAborted();
      const ids = names.map(digest).filter((id) => compendium().index.has(id));
      await JournalEntry.deleteDocuments(ids, { ...where });
    },
  };
}
