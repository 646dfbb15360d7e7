/** Live actors and tokens, as the door takes them. Python says which paths to read. */

import { isCharacter } from "../api.js";
import { ID } from "../i18n.js";

/**
 * @typedef {import("../../shared/bind.js").Json} Json
 * @typedef {{actor: string[], item: string[]}} Paths
 */

const MAX_ITEMS = 200;
const MAX_DEPTH = 3;
const COPY_MARKS = /(?:\s*\([^()]*\)|\s+\d+)+$/;

/** A live value as plain data. It may be a Set, or lead back to its actor, so only its top is copied.
 * @param {unknown} value @param {number} [depth] @returns {unknown} */
function plainCopy(value, depth = MAX_DEPTH) {
  if (typeof value !== "object" || !value) return value;
  if (!depth) return null;
  if (value instanceof Set || Array.isArray(value))
    return [...value].map((each) => plainCopy(each, depth - 1));
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, plainCopy(each, depth - 1)]));
}

/** @param {object} document @param {string[]} paths */
function valuesOf(document, paths) {
  const values = paths.map((path) => [path, plainCopy(foundry.utils.getProperty(document, path))]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** @param {string | null | undefined} uuid @returns {Promise<unknown>} */
export const find = async (uuid) => (uuid ? foundry.utils.fromUuid(/** @type {Uuid} */ (uuid)) : null);

/** What an actor is a copy of. A renamed copy is a new kind, unless its token is linked, as an individual's is.
 * @param {Actor.Implementation} actor @returns {{kind: string, kind_name?: string}} */
export function kindOf(actor) {
  const chosen = actor.flags[ID]?.kind;
  if (chosen) return { kind: chosen };
  const plain = (/** @type {string} */ name) => name.replace(COPY_MARKS, "");
  for (const kind of [actor._stats.compendiumSource, actor._stats.duplicateSource]) {
    if (!kind) continue;
    const source = foundry.utils.fromUuidSync(/** @type {Uuid} */ (kind), { strict: false });
    const name = String(source?.name ?? actor.name);
    if (actor.prototypeToken.actorLink || plain(name) === plain(actor.name)) return { kind, kind_name: name };
  }
  return { kind: actor.uuid };
}

/** @param {Actor.Implementation} actor @param {Paths} paths @returns {Json} */
export function describe(actor, paths) {
  const character = party().includes(actor);
  return {
    id: actor.id,
    uuid: actor.uuid,
    ...kindOf(actor),
    name: actor.name,
    type: actor.type,
    img: actor.img ?? "",
    character,
    values: valuesOf(actor, paths.actor),
    items: character
      ? []
      : actor.items.contents.slice(0, MAX_ITEMS).map((item) => valuesOf(item, paths.item)),
  };
}

/** @type {Actor.Implementation[] | null} */
let found = null;

/** A world can hold thousands of actors, so the players' own are found once. */
function playersActors() {
  found ??= game.actors.filter((actor) => actor.hasPlayerOwner);
  return found;
}

export function forgetOwners() {
  found = null;
}

export const party = () => playersActors().filter(isCharacter);

/** @param {Actor.Implementation} actor @param {User.Implementation} user */
export const owns = (user, actor) => actor.testUserPermission(user, "OWNER");

/** @param {User.Implementation} user */
export const senderOf = (user) => ({
  gm: user.isGM,
  characters: user.isGM ? [] : playersActors().flatMap((actor) => (owns(user, actor) && actor.id) || []),
});

/** The token with that uuid, if this user may ask about it. @param {unknown} uuid @param {User.Implementation} user */
export function tokenFor(uuid, user) {
  const [, sceneId = "", tokenId = ""] = /^Scene\.(\w+)\.Token\.(\w+)$/.exec(`${uuid}`) ?? [];
  const scene = game.scenes.get(sceneId);
  const token = scene?.tokens.get(tokenId);
  if (!scene || !token || user.isGM) return token;
  const secret = token.hidden || token.disposition === CONST.TOKEN_DISPOSITIONS.SECRET;
  return !secret && (scene.active || user.viewedScene === scene.id) ? token : undefined;
}
