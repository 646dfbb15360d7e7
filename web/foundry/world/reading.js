/** What Python is told of the world along with a request. */

import { ID, refusal } from "../i18n.js";
import { actorOf, find, originalOf, playersActors, readActor, readToken } from "./actors.js";
import { inFight, tokenFor } from "./scenes.js";

/** @import { PathsReply, SendRequest } from "../../shared/protocol.js" */
/** @import { CommandRequest } from "../referee-protocol.js" */
/** @typedef {Omit<SendRequest, "id" | "sender" | "command">} Reading */

/** @param {Partial<CommandRequest>} request a view's has no command @param {User.Implementation} user
 * @param {PathsReply} paths @returns {Promise<Reading & {refused?: string}>} */
export async function readWorld(request, user, paths) {
  if (request.command === "undo" || request.command === "redo") return {};
  /** The actors that the request is about. @type {Set<Actor.Implementation>} */
  const named = new Set();
  /** @param {unknown} document */
  const read = (document) => {
    const token = document instanceof TokenDocument ? document : undefined;
    const actor = token ? actorOf(token) : document;
    if (!(actor instanceof Actor)) return [];
    named.add(actor);
    return [readToken(actor, token)];
  };
  const readAll = async (/** @type {string[]} */ uuids = []) =>
    (await Promise.all(uuids.map(find))).flatMap(read);

  const clicked = request.token ? tokenFor(request.token, user) : null;
  const [token] = read(clicked);
  if (request.token && !token) return refusal(clicked ? "Refused.NoActor" : "Refused.Unseen");
  const [dropped, seen] = await Promise.all([readAll(request.dropped), readAll(request.seen)]);
  for (const actor of named) named.add(originalOf(actor) ?? actor);
  const party = request.command ? playersActors() : [];
  return {
    system: game.system.id,
    actor_types: [...game.documentTypes.Actor],
    actors: [...new Set([...party, ...named])].map((actor) => readActor(actor, paths, named.has(actor))),
    token,
    seen: seen.map((one) => ({ ...one, met: request.met?.includes(one.uuid) })),
    dropped: dropped.map(({ actor }) => actor),
    joins_party: request.joinsParty,
    in_fight: inFight(),
  };
}

/** @returns {CommandRequest} */
export const followScene = () => ({
  command: "follow-scene",
  args: { scene: game.settings.get(ID, "followScenes") ? (game.scenes.active?.id ?? "") : null },
});

/** @param {boolean} [passes] whether the time since the campaign last followed it is Turns to pass
 * @returns {CommandRequest} */
export const followTime = (passes = true) => ({
  command: "follow-time",
  args: { time: game.settings.get(ID, "followTime") ? game.time.worldTime : null, passes },
});
