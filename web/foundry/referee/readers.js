/** Who may read what is a character's, and the players' keys. Each comes from the campaign's, so none is stored. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { fromByteArray, toByteArray } from "base64-js";
import { newExchange } from "../sealing/exchange.js";
import { allVaults, currentKey, keyFor } from "../sealing/keys.js";
import { sealForAny, sealValue } from "../sealing/seal.js";
import { emit } from "../socket.js";
import { digest } from "../storage/cipher.js";
import { owns } from "../world/actors.js";

/** @param {string} key the campaign's @param {string} user a player's id */
export const playersKey = (key, user) =>
  fromByteArray(hmac(sha256, toByteArray(key), utf8ToBytes(`player/${user}`)));

export const playerIds = () => game.users.filter((user) => !user.isGM).map(({ id }) => id);

/** The players who own any of these characters. @param {string[]} characters */
export function readersOf(characters) {
  const actors = characters.flatMap((id) => game.actors.get(id) ?? []);
  return game.users
    .filter((user) => !user.isGM && actors.some((actor) => owns(user, actor)))
    .map(({ id }) => id)
    .sort();
}

/** For GMs and the readers. @template {object} Body
 * @param {string} key the campaign's @param {Body & Readers} body @returns {Promise<Sealed<Body>>} */
export async function sealToReaders(key, body) {
  const keys = [key, ...body.readers.map((user) => playersKey(key, user))];
  return { lock: digest(key), sealed: await sealForAny(keys, body) };
}

/** @type {ReturnType<typeof newExchange> | undefined} */
let exchange;

/** Send a player their key to each campaign that this browser can open.
 * @param {User.Stored} user @param {string} offer their browser's half of the exchange */
export async function giveKeys(user, offer) {
  exchange ??= newExchange();
  const keys = allVaults().flatMap(({ lock }) => {
    const key = keyFor(lock);
    return key ? [[lock, playersKey(key, user.id)]] : [];
  });
  const sealed = await sealValue(exchange.keyWith(offer), Object.fromEntries(keys));
  emit([user.id], { kind: "key-given", to: offer, offer: exchange.offer, sealed });
}

/** Browsers that were waiting for a GM then ask. */
export const offerKeys = () => void (currentKey() && emit(playerIds(), { kind: "keys-offered" }));
