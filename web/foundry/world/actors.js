/** Live actors and tokens, as Python takes them. Python says which paths to read, and decides what they mean. */

import { ID } from "../i18n.js";

/** @import { ListedActor, LiveActor, LiveToken, PathsReply } from "../../shared/protocol.js" */

const MAX_ITEMS = 200;
const MAX_DEPTH = 3;

/** A live value as plain data. It may be a Set, or lead back to its actor, so only its top is copied.
 * @param {unknown} value @param {number} [depth] @returns {unknown} */
function plainCopy(value, depth = MAX_DEPTH) {
  if (typeof value !== "object" || !value) return value;
  if (!depth) return null;
  if (value instanceof Set || Array.isArray(value))
    return [...value].map((each) => plainCopy(each, depth - 1));
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, plainCopy(each, depth - 1)]));
}

/** @param {object} document @param {string[]} [paths] */
function valuesOf(document, paths = []) {
  const values = paths.map((path) => [path, plainCopy(foundry.utils.getProperty(document, path))]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** @param {string | null | undefined} uuid @returns {Promise<unknown>} */
export const find = async (uuid) => (uuid ? foundry.utils.fromUuid(/** @type {Uuid} */ (uuid)) : null);

/** The actor that dnd5e's Wild Shape or Polymorph made this one from. @param {Actor.Implementation} actor */
export const originalOf = (actor) => game.actors.get(actor.flags.dnd5e?.originalActor ?? "");

/** @param {Actor.Implementation} actor @param {PathsReply} paths @param {boolean} [withItems] @returns {LiveActor} */
export function readActor(actor, paths, withItems = true) {
  const sources = [actor._stats.compendiumSource, actor._stats.duplicateSource].flatMap((uuid) => uuid || []);
  return {
    id: actor.id ?? "",
    uuid: actor.uuid,
    name: actor.name,
    type: actor.type,
    owned: !actor.pack && actor.hasPlayerOwner,
    assigned: game.users.some((user) => !user.isGM && user.character === actor),
    linked: actor.prototypeToken.actorLink,
    kind: String(actor.flags[ID]?.kind ?? ""),
    sources: sources.map((uuid) => ({
      uuid,
      name: String(foundry.utils.fromUuidSync(/** @type {Uuid} */ (uuid), { strict: false })?.name ?? ""),
    })),
    original: originalOf(actor)?.id ?? "",
    values: valuesOf(actor, paths.actor),
    items: withItems
      ? actor.items.contents.slice(0, MAX_ITEMS).map((item) => valuesOf(item, paths.item))
      : [],
  };
}

/** The world's actor, which all its unlinked tokens share. @param {TokenDocument.Implementation} token */
export const actorOf = (token) => token.baseActor ?? token.actor;

/** @param {TokenDocument.Implementation} token */
export const isSecret = (token) => token.hidden || token.disposition === CONST.TOKEN_DISPOSITIONS.SECRET;

/** A token, or with none, the one that the actor would have.
 * @param {Actor.Implementation} actor @param {TokenDocument.Implementation} [token] @returns {LiveToken} */
export function readToken(actor, token) {
  const { name, actorLink, disposition } = token ?? actor.prototypeToken;
  return {
    uuid: (token ?? actor).uuid,
    actor: actor.uuid,
    name: name || actor.name,
    hidden: token?.hidden,
    linked: actorLink,
    friendly: disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY,
    owned: (token?.actor ?? actor).hasPlayerOwner,
  };
}

/** Every actor of the world, and then of its compendiums. @returns {ListedActor[]} */
export function listActors() {
  const packed = game.packs
    .filter((pack) => pack.documentName === "Actor")
    .flatMap((pack) => /** @type {ListedActor[]} */ (pack.index.contents));
  const owned = new Set(playersActors().map(({ uuid }) => uuid));
  return [...game.actors, ...packed].map(({ uuid, name, type }) => ({
    uuid,
    name,
    type,
    owned: owned.has(uuid),
  }));
}

/** @type {Actor.Implementation[] | null} */
let found = null;

/** A world can hold thousands of actors, so the players' own are found once. */
export function playersActors() {
  found ??= game.actors.filter((actor) => actor.hasPlayerOwner);
  return found;
}

export function forgetOwners() {
  found = null;
}

/** @param {Actor.Implementation} actor @param {User.Implementation} user */
export const owns = (user, actor) => actor.testUserPermission(user, "OWNER");

/** @param {User.Implementation} user */
export const senderOf = (user) => ({
  gm: user.isGM,
  characters: user.isGM ? [] : playersActors().flatMap((actor) => (owns(user, actor) && actor.id) || []),
});
