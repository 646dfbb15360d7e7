/** A card's monsters, onto the scene and into a combat. The referee does it, so two GMs place them once. */

import { refusal, say } from "../i18n.js";
import { characters } from "../player/fragments.js";
import { digest } from "../storage/cipher.js";
import { find, listActors } from "./actors.js";
import { freeSpots } from "./free-spots.js";

/** @import { Ask, SendReply } from "../../shared/protocol.js" */
/** @import { CommandRequest, Placing, Spot } from "../referee-protocol.js" */
/** @typedef {{ask: Ask, send: (request: CommandRequest) => Promise<SendReply>}} Campaign */

const MAX_TOKENS = 300;
const NUMBER = / \(\d+\)$/;

/** A token needs an actor in the world. @param {string | undefined} uuid */
async function inWorld(uuid) {
  const actor = await find(uuid);
  if (!(actor instanceof Actor)) return undefined;
  const pack = game.packs.get(actor.pack ?? "");
  if (!pack) return actor;
  const imported = game.actors.find(
    (each) => each._stats.compendiumSource === uuid && each.name === actor.name,
  );
  return imported ?? game.actors.importFromCompendium(/** @type {ActorPack} */ (pack), actor.id ?? "");
}

/** Foundry gives one number to all the tokens that are prepared before any exists, so they are numbered here.
 * @param {Scene.Implementation} scene @param {Actor.Implementation} actor @param {number} count */
function suffixes(scene, actor, count) {
  const others = scene.tokens.filter((token) => token.actorId === actor.id);
  if (count + others.length === 1) return [""];
  const last = Math.max(
    others.length,
    ...others.map(({ name }) => Number(/\((\d+)\)$/.exec(name)?.[1] ?? 0)),
  );
  return Array.from({ length: count }, (_, n) => ` (${last + n + 1})`);
}

/** Hidden tokens, near the spot.
 * @param {Scene.Implementation} scene @param {Actor.Implementation} actor @param {string[]} ids @param {Spot} spot */
export async function createTokens(scene, actor, ids, { x, y, level }) {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  /** @param {{x: number, y: number, width?: number | null, height?: number | null}} at */
  const boxOf = (at) => ({ x: at.x / size, y: at.y / size, width: at.width || 1, height: at.height || 1 });
  const { width, height } = actor.prototypeToken;
  const map = boxOf({ x: sceneX, y: sceneY, width: sceneWidth / size, height: sceneHeight / size });
  const spots = freeSpots(ids.length, boxOf({ x, y, width, height }), scene.tokens.contents.map(boxOf), map);
  const numbers = suffixes(scene, actor, ids.length);
  const tokens = [];
  for (const [n, box] of spots.entries()) {
    const at = { x: box.x * size, y: box.y * size, hidden: true, ...level };
    const token = (await actor.getTokenDocument(at)).toObject();
    const name = `${token.name?.replace(NUMBER, "")}${numbers[n]}`;
    // Tokens that are linked to one actor would share its wounds.
    tokens.push({ ...token, _id: ids[n], name, actorLink: token.actorLink && !numbers[n] });
  }
  await scene.createEmbeddedDocuments("Token", tokens, { keepId: true });
}

/** They and the party join this scene's combat, or a new one. @param {Scene.Implementation} scene @param {string[]} ids */
async function startCombat(scene, ids) {
  const here = game.combats.filter(
    (combat) => combat.scene === scene || combat.combatants.some(({ sceneId }) => sceneId === scene.id),
  );
  const combat =
    here.find(({ started }) => started) ??
    here[0] ??
    (await Combat.implementation.create({ scene: scene.id }));
  if (!combat) return refusal("Refused.Cancelled");
  if (!combat.active) await combat.activate();
  const party = characters();
  const joining = scene.tokens.filter(
    ({ id, actorId }) =>
      (ids.includes(id ?? "") || party.has(actorId ?? "")) &&
      !combat.combatants.some(({ tokenId }) => tokenId === id),
  );
  if (joining.length) await TokenDocument.implementation.createCombatants(joining, { combat });
  if (!combat.started) await combat.startCombat();
  return { notice: say("InCombat") };
}

/** The tokens' ids come from the card, so a second press places nothing.
 * @param {Placing} placing @param {Spot} spot @param {Campaign} campaign @returns {Promise<SendReply>} */
export async function placeMonsters(placing, spot, campaign) {
  const scene = game.scenes.get(spot.scene);
  if (!scene) return refusal("Refused.NoScene");
  if (placing.group.reduce((sum, { number }) => sum + number, 0) > MAX_TOKENS)
    return refusal("Refused.Horde", { limit: MAX_TOKENS });
  const members = placing.group.map(({ monster, number }, place) => ({
    monster,
    ids: Array.from({ length: number }, (_, n) => digest(`${placing.card}/${place * MAX_TOKENS + n}`)),
  }));
  const missing = members.filter(({ ids }) => ids.length && !ids.some((id) => scene.tokens.has(id)));
  if (missing.length) {
    const monsters = missing.map(({ monster }) => monster);
    const request = { system: game.system.id, actors: listActors(), monsters, placing };
    const { actors, ...asked } = await campaign.ask({ op: "match", ...request });
    if (!actors) return asked;
    for (const { monster, ids } of missing) {
      const actor = await inWorld(actors[monster]);
      if (!actor) return refusal("Refused.Cancelled");
      const args = { monster, actor: actor.uuid, tokens: ids.map((id) => `${scene.uuid}.Token.${id}`) };
      const { refused } = await campaign.send({ command: "place-as", args, dropped: [actor.uuid] });
      if (refused) return { refused };
      await createTokens(scene, actor, ids, spot);
    }
  }
  if (placing.combat)
    return startCombat(
      scene,
      members.flatMap(({ ids }) => ids),
    );
  return { notice: say(missing.length ? "Placed" : "AlreadyPlaced") };
}

/** Have the monsters of a table that was just imported follow the actors of their names. @param {Campaign} campaign */
export async function linkNamesakes(campaign) {
  const { actors } = await campaign.ask({ op: "match", system: game.system.id, actors: listActors() });
  if (actors) await campaign.send({ command: "refresh-actors", dropped: Object.values(actors) });
}
