/** Posts to chat messages. A message holds only what its readers were told. */

import { draw } from "../../shared/draw.js";
import { ID } from "../i18n.js";
import { gmFaces, placesOf } from "../player/cards.js";
import { digest } from "../storage/cipher.js";
import { owns } from "../world/actors.js";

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

/** @param {string[]} characters */
function readersOf(characters) {
  const actors = characters.flatMap((id) => game.actors.get(id) ?? []);
  return game.users
    .filter((user) => user.isGM || actors.some((actor) => owns(user, actor)))
    .map(({ id }) => id);
}

/** @param {Post} post */
const bodyOf = (post) => ({
  _id: digest(post.id),
  content: inert(post.html),
  flags: { [ID]: { card: post.id, drawn: digest(post.html) } },
});

/** The speaker is given, since Foundry would name the selected token. @param {Post} post */
export const messageOf = (post) => ({
  ...bodyOf(post),
  speaker: { alias: "Foreboding" },
  whisper: post.to ? readersOf(post.to) : [],
  rolls: post.rolls.map(toRoll),
  ...(post.rolls.length ? { sound: CONFIG.sounds.dice } : {}),
});

/** @param {ChatMessage.Implementation} message @param {HTMLElement} place @param {string} html */
function drawFace(message, place, html) {
  draw(place, html);
  Hooks.callAll("foreboding.drawn", message, place);
}

/** Draw the GM's side of these cards, on this client only. @param {Pick<Post, "id" | "gm_html">[]} posts */
export function showGMFaces(posts) {
  for (const { id, gm_html } of posts) {
    if (gmFaces.get(id) === gm_html) continue;
    gmFaces.set(id, gm_html);
    const message = game.messages.get(digest(id));
    // A task for each, since a start brings a whole log's worth.
    if (message) for (const place of placesOf(message)) setTimeout(drawFace, 0, message, place, gm_html);
  }
  for (const id of [...gmFaces.keys()].slice(0, -MAX_FACES)) gmFaces.delete(id);
}

/** Make the fresh posts' messages, and update those that changed. A deleted message stays deleted.
 * @param {Post[]} posts */
export async function post(posts) {
  const drawn = (/** @type {Post} */ { id }) => game.messages.get(digest(id))?.flags[ID]?.drawn;
  const fresh = posts.filter((each) => each.fresh && !drawn(each));
  const changed = posts.filter((each) => drawn(each) && drawn(each) !== digest(each.html));
  await Promise.all([
    changed.length && ChatMessage.updateDocuments(changed.map(bodyOf)),
    fresh.length && ChatMessage.createDocuments(fresh.map(messageOf), { keepId: true }),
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
 * @param {Vault} vault @param {Post[]} posts of every loose record, oldest first */
export async function postMissed(vault, posts) {
  const mark = game.settings.get(ID, "posted");
  const last = mark.vault === vault.pack ? posts.findIndex(({ id }) => id === mark.card) : posts.length;
  await post(posts.map((each, n) => ({ ...each, fresh: n > last })));
  await markPosted(vault, posts);
}
