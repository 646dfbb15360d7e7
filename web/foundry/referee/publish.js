/** Fragments of the field guides and grids to pages of one journal entry, which every client has. */

import { ID, say } from "../i18n.js";
import { allFragments, guidesEntry } from "../player/fragments.js";
import { digest } from "../storage/cipher.js";

/** @import { Fragment, PublishedReply } from "../../shared/protocol.js" */
/** @typedef {Record<string, Fragment | null>} Fragments */

/** @param {Partial<Fragment>} fragment */
const textOf = ({ to, title, html, pairs }) => JSON.stringify([to, title, html, pairs]);

async function entry() {
  const found = guidesEntry();
  // Players must be sent it, whether or not Foundry sends them what they can't open.
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  if (found && found.ownership.default !== ownership.default) await found.update({ ownership });
  if (found) return found;
  const made = await JournalEntry.create({ name: say("Published.Entry"), ownership });
  if (!made) throw new Error(say("Refused.Cancelled"));
  await game.settings.set(ID, "guides", { id: made.id });
  return made;
}

/** Write only the pages that change. @param {string} vault its pack @param {Fragments} fragments */
export async function publish(vault, fragments) {
  if (!Object.keys(fragments).length) return;
  const journal = await entry();
  const [fresh, changed, gone] = /** @type {[any[], any[], string[]]} */ ([[], [], []]);
  for (const [key, fragment] of Object.entries(fragments)) {
    const _id = digest(`${vault}/${key}`);
    const old = journal.pages.get(_id)?.flags[ID];
    if (!fragment) {
      if (old) gone.push(_id);
    } else if (!old || textOf(old) !== textOf(fragment)) {
      (old ? changed : fresh).push({ _id, name: key, flags: { [ID]: { vault, key, ...fragment } } });
    }
  }
  if (fresh.length) await journal.createEmbeddedDocuments("JournalEntryPage", fresh, { keepId: true });
  if (changed.length) await journal.updateEmbeddedDocuments("JournalEntryPage", changed);
  if (gone.length) await journal.deleteEmbeddedDocuments("JournalEntryPage", gone);
}

/** Note how far the pages are known to be right. @param {{edition?: string, last?: string}} known */
const mark = (known) => game.settings.set(ID, "guides", { id: guidesEntry()?.id, ...known });

/** Publish these, and remove the campaign's other pages. @param {string} vault @param {Fragments} fragments */
export async function publishOnly(vault, fragments) {
  await mark({});
  const removals = allFragments()
    .filter((fragment) => fragment.vault === vault)
    .map(({ key }) => [key, null]);
  await publish(vault, { ...Object.fromEntries(removals), ...fragments });
}

/** Bring the pages up to date at the start of a term. They are all redrawn only if more than the play since
 * the last start can have changed them.
 * @param {string} vault @param {boolean} sound whether the campaign opened with no problem
 * @param {(after?: string) => Promise<PublishedReply>} draw asks Python what is `published` */
export async function publishMissed(vault, sound, draw) {
  const edition = [vault, game.modules.get(ID).version, game.i18n.lang].join();
  const marked = game.settings.get(ID, "guides");
  const after = sound && guidesEntry() && marked.edition === edition ? marked.last : undefined;
  const { publish: fragments = {}, last } = await draw(after);
  await (after ? publish : publishOnly)(vault, fragments);
  await mark({ edition, last });
}
