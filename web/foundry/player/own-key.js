/** A player's browser asks a GM's for that player's key, once. Foundry vouches for who is asking. */

import { currentKey, currentVault, remember } from "../sealing/keys.js";
import { unsealValue } from "../sealing/seal.js";
import { emit, gmIds, listen } from "../socket.js";

/** @type {Promise<ReturnType<typeof import("../sealing/exchange.js").newExchange>> | undefined} */
let exchange;

/** @param {string} [id] of a request that waits for the key */
export async function askForKey(id) {
  if (game.user.isGM || !currentVault() || currentKey() || !game.users.activeGM) return;
  exchange ??= import(new URL("exchange.js", import.meta.url).href).then(({ newExchange }) => newExchange());
  emit(gmIds(), { kind: "key-wanted", id, offer: (await exchange).offer });
}

/** @param {{to: string, offer: string, sealed: string}} given @param {User.Stored} sender */
async function hearKey({ to, offer, sealed }, sender) {
  const own = await exchange;
  if (!sender.isGM || own?.offer !== to) return;
  const keys = await unsealValue(own.keyWith(offer), sealed);
  if (keys) await remember(keys);
}

export function keepOwnKey() {
  listen("key-given", hearKey);
  listen("keys-offered", (_message, sender) => sender.isGM && askForKey());
  game.socket.on("connect", () => askForKey());
  askForKey();
}
