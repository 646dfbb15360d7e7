/** Fragments of the field guides and grids to pages of one journal entry, which every client has. */

import { allFragments, guidesEntry } from "../published.js";
import { ID, say } from "../words.js";
import { digest } from "./cipher.js";

/** @typedef {Record<string, Pick<Fragment, "to" | "title" | "html"> | null>} Fragments */

/** @param {Partial<Fragment>} fragment */
const textOf = ({ to, title, html }) => JSON.stringify([to, title, html]);

async function entry() {
  const found = guidesEntry();
  if (found) return found;
  const made = await JournalEntry.create({ name: say("Published.Entry") });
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

/** Publish these, and remove the campaign's other pages. @param {string} vault @param {Fragments} fragments */
export function publishOnly(vault, fragments) {
  const removals = allFragments()
    .filter((fragment) => fragment.vault === vault)
    .map(({ key }) => [key, null]);
  return publish(vault, { ...Object.fromEntries(removals), ...fragments });
}
