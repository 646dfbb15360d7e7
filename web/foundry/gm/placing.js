/** A card's monsters, onto the scene. */

import { refusal, say } from "../i18n.js";
import { digest } from "../storage/cipher.js";
import { find, party } from "./actors.js";

/** @typedef {import("../../shared/bind.js").Json} Json */

const MAX_TOKENS = 300;

/** The linked actor, else one of that name in the world or a compendium. @param {Json} monster */
async function findActor({ actor: uuid, name = "" }) {
  const named = (/** @type {{name?: string}} */ each) => each.name?.toLowerCase() === name.toLowerCase();
  const packed = () =>
    game.packs
      .filter((pack) => pack.documentName === "Actor")
      .flatMap((pack) => /** @type {{uuid: string, name?: string}[]} */ (pack.index.contents))
      .find(named)?.uuid;
  const found = (await find(uuid)) ?? game.actors.find(named) ?? (await find(packed()));
  return found instanceof Actor ? found : null;
}

/** A token needs an actor in the world. @param {Actor.Implementation} actor */
async function inWorld(actor) {
  const pack = /** @type {any} */ (game.packs.get(actor.pack ?? ""));
  if (!pack) return actor;
  const imported = game.actors.find(
    (each) => each._stats.compendiumSource === actor.uuid && each.name === actor.name,
  );
  return imported ?? game.actors.importFromCompendium(pack, actor.id ?? "");
}

/** Hidden tokens in a block at the middle of the GM's view.
 * @param {Scene.Implementation} scene @param {Actor.Implementation} actor @param {string[]} ids */
async function place(scene, actor, ids) {
  const { size } = scene.grid;
  const across = Math.ceil(Math.sqrt(ids.length));
  const step = size * Math.max(1, Math.ceil(actor.prototypeToken.width ?? 1));
  const start = (/** @type {number} */ middle) =>
    Math.max(0, Math.round((middle - (across * step) / 2) / size) * size);
  const [left, top] = [start(canvas.stage?.pivot.x ?? 0), start(canvas.stage?.pivot.y ?? 0)];
  const level = game.release.generation >= 14 && /** @type {V14.Canvas} */ (canvas).level;
  const tokens = [];
  for (const [n, _id] of ids.entries()) {
    const spot = { x: left + (n % across) * step, y: top + Math.floor(n / across) * step };
    const token = await actor.getTokenDocument({ ...spot, hidden: true, ...(level && { level: level.id }) });
    tokens.push({ ...token.toObject(), _id });
  }
  await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
}

/** The tokens' ids come from the card, so a second press places nothing. @param {Json} args */
export async function placeTokens(args) {
  const { scene } = canvas;
  if (!scene) return refusal("Refused.NoScene");
  if (args.number > MAX_TOKENS) return refusal("Refused.Horde", { limit: MAX_TOKENS });
  const ids = Array.from({ length: args.number }, (_, n) => digest(`${args.card}/${n}`));
  if (!ids.some((id) => scene.tokens.has(id))) {
    const actor = await findActor(args);
    const local = actor && (await inWorld(actor));
    if (!local) return refusal("Refused.Unlinked", { name: args.name });
    await place(scene, local, ids);
  } else if (!args.combat) {
    return refusal("Refused.Placed");
  }
  if (!args.combat) return { notice: say("Placed", { number: ids.length }) };
  const fights = (/** @type {TokenDocument.Implementation} */ token) =>
    ids.includes(token.id ?? "") || party().some(({ id }) => id === token.actorId);
  await TokenDocument.implementation.createCombatants(
    scene.tokens.filter((token) => fights(token) && !token.inCombat),
  );
  return { notice: say("InCombat") };
}
