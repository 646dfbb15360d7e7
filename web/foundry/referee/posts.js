/** Posts to chat messages. A message holds only what its readers were told, and a private one is sealed to them. */

import { inBatches } from "../batches.js";
import { html, ID } from "../i18n.js";
import { drawCard, gmFaces } from "../player/cards.js";
import { gmIds } from "../socket.js";
import { digest } from "../storage/cipher.js";
import { readersOf, sealToReaders } from "./readers.js";

/** @import { OpenRoll, Post } from "../../shared/protocol.js" */

const MAX_FACES = 2000;

/** Python keeps Foundry's enrichers off the text. Foundry also rolls `[[…]]` anywhere in a new message's source,
 * attributes included, so spell the bracket as an entity. @param {string} html */
const inert = (html) => html.replaceAll("[", "&#91;");

/** A Foundry roll with the results that Python rolled. @param {OpenRoll} rolled */
function toRoll({ faces, results, distinct }) {
  const die = new foundry.dice.terms.Die({
    number: results.length,
    faces,
    results: results.map((result) => ({ result, active: true })),
    options: /** @type {object} */ (distinct ? { colorset: ID } : {}),
  });
  return Roll.fromTerms([Object.assign(die, { _evaluated: true })]);
}

/** It tells whether a card has changed. A private card's needs the key, or a player could test guesses against it.
 * @param {string} html @param {string} [key] */
const fingerprint = (html, key = "") => digest(key + html);

/** @param {string} key the campaign's @param {string} card its id @param {CardBody & Readers} body */
export const sealedMessage = async (key, card, body) => ({
  _id: digest(card),
  content: `<p>${html("Published.Sealed")}</p>`,
  whisper: [...gmIds(), ...body.readers],
  flags: { [ID]: { card, drawn: fingerprint(body.html, key), ...(await sealToReaders(key, body)) } },
});

/** @param {Post} post */
const bodyOf = (post) => ({
  _id: digest(post.id),
  content: inert(post.html),
  flags: { [ID]: { card: post.id, drawn: fingerprint(post.html) } },
});

/** The speaker is given, since Foundry would name the selected token. @param {Post} post */
export const messageOf = (post) => ({
  ...bodyOf(post),
  speaker: { alias: "Foreboding" },
  whisper: post.to ? gmIds() : [],
  rolls: post.rolls.map(toRoll),
  ...(post.rolls.length ? { sound: CONFIG.sounds.dice } : {}),
});

/** Draw the GM's side of these cards, on this client only. @param {Pick<Post, "id" | "gm_html">[]} posts */
export function showGMFaces(posts) {
  for (const { id, gm_html } of posts) {
    if (gmFaces.get(id) === gm_html) continue;
    gmFaces.set(id, gm_html);
    const message = game.messages.get(digest(id));
    // A task for each, since a start brings a whole log's worth.
    if (message) setTimeout(drawCard, 0, message, gm_html);
  }
  for (const id of [...gmFaces.keys()].slice(0, -MAX_FACES)) gmFaces.delete(id);
}

/** Make the fresh posts' messages, and update those that changed. A deleted message stays deleted.
 * @param {string} key the campaign's @param {Post[]} posts */
export async function post(key, posts) {
  const drawn = (/** @type {Post} */ { id }) => game.messages.get(digest(id))?.flags[ID]?.drawn;
  /** @template Data @param {Post[]} some @param {(post: Post) => Data} dataOf */
  const sealed = (some, dataOf) =>
    Promise.all(
      some.map(async (each) => {
        const { id, to, html } = each;
        return {
          ...dataOf(each),
          ...(to && (await sealedMessage(key, id, { to, readers: readersOf(to), html }))),
        };
      }),
    );
  const isStale = (/** @type {Post} */ each) => drawn(each) !== fingerprint(each.html, each.to ? key : "");
  const fresh = posts.filter((each) => each.fresh && !drawn(each));
  const changed = posts.filter((each) => drawn(each) && isStale(each));
  await Promise.all([
    inBatches(fresh, async (some) =>
      ChatMessage.createDocuments(await sealed(some, messageOf), { keepId: true }),
    ),
    inBatches(changed, async (some) => ChatMessage.updateDocuments(await sealed(some, bodyOf))),
  ]);
}

/** Note the last card that reached the chat. @param {Vault} vault @param {Post[]} posts */
export async function markPosted(vault, posts) {
  const mark = { vault: vault.pack, card: posts.at(-1)?.id ?? "" };
  const old = game.settings.get(ID, "posted");
  if (old.vault !== mark.vault || old.card !== mark.card) await game.settings.set(ID, "posted", mark);
}

/** Post the cards that were saved after the last one that reached the chat. A campaign that has just been
 * restored has none.
 * @param {Vault} vault @param {string} key @param {Post[]} posts of every loose record, oldest first */
export async function postMissed(vault, key, posts) {
  const mark = game.settings.get(ID, "posted");
  const last = mark.vault === vault.pack ? posts.findIndex(({ id }) => id === mark.card) : posts.length;
  await post(
    key,
    posts.map((each, n) => ({ ...each, fresh: n > last })),
  );
  await markPosted(vault, posts);
}
