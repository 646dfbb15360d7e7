/** Fragments of the field guides, grids and nameplates to pages of one journal entry, which every client has. */

import { inBatches } from "../batches.js";
import { ID, say } from "../i18n.js";
import { allPages, guidesEntry } from "../player/fragments.js";
import { openSealed } from "../sealing/keys.js";
import { digest } from "../storage/cipher.js";
import { merged, sortIntoPages } from "./pages.js";
import { readersOf, sealToReaders } from "./readers.js";

/** @import { Fragment } from "../../shared/protocol.js" */
/** @import { Fragments, PrivatePage } from "./pages.js" */
/** @typedef {{_id: string, flags: PageFlags | null}} Write null removes the page */

/** Pages are all drawn again when this changes. */
const LAYOUT = 2;

/** Options that tell our own deletions from a GM's. @type {object} */
const OURS = { [ID]: true };

/** @param {Partial<Fragment>} fragment */
const textOf = ({ to, title, html, pairs }) => JSON.stringify([to, title, html, pairs]);

/** @param {string} id */
const flagsOf = (id) => guidesEntry()?.pages.get(id)?.flags[ID];

/** Add to what the world knows of the pages. @param {SettingConfig["foreboding.guides"]} known */
export const mark = (known) =>
  game.settings.set(ID, "guides", { ...game.settings.get(ID, "guides"), ...known });

async function entry() {
  const found = guidesEntry();
  // Players must be sent it, whether or not Foundry sends them what they can't open.
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  if (found && found.ownership.default !== ownership.default) await found.update({ ownership });
  if (found) return found;
  const made = await JournalEntry.create({ name: say("Published.Entry"), ownership });
  if (!made) throw new Error(say("Refused.Cancelled"));
  await mark({ id: made.id, edition: "" });
  return made;
}

/** @param {JournalEntry.Implementation} journal @param {Write[]} writes */
export async function writePages(journal, writes) {
  const [fresh, changed, gone] = /** @type {[any[], any[], string[]]} */ ([[], [], []]);
  for (const { _id, flags } of writes) {
    const old = journal.pages.has(_id);
    if (flags) (old ? changed : fresh).push({ _id, name: flags.key ?? flags.kind, flags: { [ID]: flags } });
    else if (old) gone.push(_id);
  }
  await Promise.all([
    fresh.length && journal.createEmbeddedDocuments("JournalEntryPage", fresh, { keepId: true }),
    changed.length && journal.updateEmbeddedDocuments("JournalEntryPage", changed),
    gone.length && journal.deleteEmbeddedDocuments("JournalEntryPage", gone, OURS),
  ]);
}

/** A GM may tidy away the entry, or some of its pages. @param {() => unknown} lost */
export function watchForLoss(lost) {
  Hooks.on("deleteJournalEntry", ({ id }) => void (id === game.settings.get(ID, "guides").id && lost()));
  Hooks.on("deleteJournalEntryPage", (page, options) => void (page.flags[ID] && !(ID in options) && lost()));
}

/** Remove a campaign's pages. @param {string} vault its pack @param {Set<string>} [kept] ids */
export async function removePages(vault, kept = new Set()) {
  const journal = guidesEntry();
  const pages = allPages().filter((page) => page.flags[ID]?.vault === vault && !kept.has(page.id ?? ""));
  const removals = pages.map(({ id }) => ({ _id: id ?? "", flags: null }));
  if (journal) await inBatches(removals, (batch) => writePages(journal, batch));
}

export class Publisher {
  #vault;
  #key;
  #deposed;

  /** @param {string} vault the campaign's pack @param {string} key
   * @param {AbortSignal} [deposed] once it fires, nothing more is written */
  constructor(vault, key, deposed) {
    this.#deposed = deposed;
    this.#vault = vault;
    this.#key = key;
  }

  /** A sealed page's id says nothing of whose it is, or about what. @param {string} name */
  sealedId = (name) => digest(`${this.#key}/${this.#vault}/${name}`);

  /** @param {string} name */
  #openId = (name) => digest(`${this.#vault}/${name}`);

  /** @param {Fragments} fragments
   * @param {"command" | "missed" | "all"} what they are: one command's, those that may be missing, or all there are */
  async publish(fragments, what = "command") {
    const { open, sealed, accompanying } = sortIntoPages(fragments);
    const writes = Object.entries(open).flatMap(([key, fragment]) => this.#openWrite(key, fragment));
    const relabelled = writes.some(({ flags }) => flags?.key?.startsWith("names/"));
    // What a command touches is written even if it is the same, so that nobody sees whose notes it changed.
    const always = (/** @type {string} */ name) =>
      what === "command" && (name.startsWith("guide/") || relabelled || accompanying.has(name));
    await inBatches([...writes, ...sealed], async (batch) => {
      const made = batch.map((one) =>
        Array.isArray(one) ? this.#sealedWrite(...one, always(one[0]), what === "all") : one,
      );
      const changed = (await Promise.all(made)).flat();
      this.#deposed?.throwIfAborted();
      if (changed.length) await writePages(await entry(), changed);
    });
    if (what !== "all") return;
    const kept = [...Object.keys(open).map(this.#openId), ...[...sealed.keys()].map(this.sealedId)];
    await removePages(this.#vault, new Set(kept));
  }

  /** @param {string} key @param {Fragment | null} fragment @returns {Write[]} */
  #openWrite(key, fragment) {
    const _id = this.#openId(key);
    const old = flagsOf(_id);
    if (old && fragment ? textOf(old) === textOf(fragment) : !old && !fragment) return [];
    return [{ _id, flags: fragment && { vault: this.#vault, key, ...fragment } }];
  }

  /** @param {string} name @param {PrivatePage} page @param {boolean} always
   * @param {boolean} whole whether it keeps nothing that it had @returns {Promise<Write[]>} */
  async #sealedWrite(name, { kind, holder, fragments: changes }, always, whole) {
    const _id = this.sealedId(name);
    const flags = /** @type {Sealed<PageBody> | undefined} */ (flagsOf(_id));
    const old = flags && !(always && kind === "guide") ? await openSealed(flags) : null;
    const fragments = merged(whole ? [] : (old?.fragments ?? []), changes, this.#vault);
    if (kind === "guide" && !fragments.length) return flags ? [{ _id, flags: null }] : [];
    if (!always && JSON.stringify(old?.fragments) === JSON.stringify(fragments)) return [];
    const body = { to: [holder], readers: readersOf([holder]), fragments };
    return [{ _id, flags: { vault: this.#vault, kind, ...(await sealToReaders(this.#key, body)) } }];
  }

  /** Bring the pages up to date at the start of a term. They are all redrawn only if more than the play since
   * the last start can have changed them.
   * @param {boolean} sound whether the campaign opened with no problem
   * @param {(after?: string) => Promise<{fragments: Fragments, last?: string}>} draw asks Python
   * @returns the last record that the pages now show */
  async publishMissed(sound, draw) {
    const edition = [this.#vault, game.modules.get(ID).version, game.i18n.lang, LAYOUT].join();
    await entry();
    const marked = game.settings.get(ID, "guides");
    const after = sound && marked.edition === edition ? marked.last : undefined;
    const { fragments, last } = await draw(after);
    if (!after) await mark({ edition: "" });
    await this.publish(fragments, after ? "missed" : "all");
    await mark({ edition, last });
    return last;
  }
}
