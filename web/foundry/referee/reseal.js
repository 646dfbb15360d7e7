/** Seals every private card and page to those who now own its character, including those that an earlier version
 * left in the clear. */

import { inBatches } from "../batches.js";
import { ID } from "../i18n.js";
import { cardOf } from "../player/cards.js";
import { allPages, guidesEntry } from "../player/fragments.js";
import { keyFor, openSealed } from "../sealing/keys.js";
import { digest } from "../storage/cipher.js";
import { playersActors } from "../world/actors.js";
import { sealedMessage } from "./posts.js";
import { mark, Publisher, writePages } from "./publish.js";
import { playerIds, readersOf, sealToReaders } from "./readers.js";

/** @import { Write } from "./publish.js" */

/** The body with its new readers, or null if they are the same. A deleted actor's readers stay.
 * @template {object} Body @param {Sealed<Body>} flags */
async function readdressed(flags) {
  const body = await openSealed(flags);
  if (!body?.to.some((id) => game.actors.has(id))) return null;
  const readers = readersOf(body.to);
  return readers.join() === body.readers.join() ? null : { ...body, readers };
}

/** @param {string} key @param {ChatMessage.Implementation} message */
async function resealMessage(key, message) {
  const [flags, card = ""] = [message.flags[ID], cardOf(message)];
  if (!flags?.sealed) {
    // It does not say whose it is, so it stays with those to whom it was whispered.
    const readers = playerIds().filter((id) => message.whisper.includes(id));
    return sealedMessage(key, card, { to: [], readers, html: message.content });
  }
  const body = await readdressed(/** @type {Sealed<CardBody>} */ (flags));
  return body ? sealedMessage(keyFor(flags.lock ?? "") ?? key, card, body) : [];
}

/** @param {string} key @param {JournalEntryPage.Implementation} page @returns {Promise<Write[]>} */
async function resealPage(key, page) {
  const [_id, flags] = [page.id ?? "", /** @type {PageFlags} */ (page.flags[ID])];
  if (flags.sealed) {
    const body = await readdressed(/** @type {Sealed<PageBody>} */ (flags));
    const sealed = body && (await sealToReaders(keyFor(flags.lock ?? "") ?? key, body));
    return sealed ? [{ _id, flags: { ...flags, ...sealed } }] : [];
  }
  const fragment = /** @type {StoredFragment} */ (flags);
  const { to, vault } = fragment;
  if (!to) return [];
  const sealed = await sealToReaders(key, { to, readers: readersOf(to), fragments: [fragment] });
  const kind = fragment.key.split("/")[0];
  return [
    { _id: new Publisher(vault, key).sealedId(fragment.key), flags: { vault, kind, ...sealed } },
    { _id, flags: null },
  ];
}

const owners = () => digest(JSON.stringify(playersActors().map(({ id }) => [id, readersOf([id ?? ""])])));

/** @param {string} key the campaign's @param {boolean} [surely] otherwise only if owners changed since the last time */
export async function reseal(key, surely = false) {
  const now = owners();
  if (!surely && game.settings.get(ID, "guides").owners === now) return;
  await mark({ owners: "" });
  const messages = game.messages.filter((message) => Boolean(cardOf(message) && message.whisper.length));
  await inBatches(messages, async (batch) => {
    const changed = (await Promise.all(batch.map((message) => resealMessage(key, message)))).flat();
    if (changed.length) await ChatMessage.updateDocuments(changed);
  });
  const journal = guidesEntry();
  await inBatches(allPages(), async (batch) => {
    const writes = await Promise.all(batch.map((page) => resealPage(key, page)));
    if (journal) await writePages(journal, writes.flat());
  });
  await mark({ owners: now });
}
