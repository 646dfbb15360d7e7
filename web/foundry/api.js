/** What macros, tools, keys and chat commands can do. docs/macros.md describes it. */

import { openPublished, run, show } from "./host.js";
import { notify, refusal } from "./i18n.js";

/**
 * @typedef {import("../shared/bind.js").Json} Json
 * @typedef {Token.Implementation | TokenDocument.Implementation} AnyToken
 */

/** @param {string} key */
function refuse(key) {
  const reply = refusal(key);
  notify(reply.refused, true);
  return reply;
}

/** The monster that this user points at: hovered, else selected by a GM, else targeted. */
function pointedToken() {
  const selected = game.user.isGM ? canvas.tokens?.controlled[0] : undefined;
  return canvas.tokens?.hover ?? selected ?? game.user.targets.first();
}

/** A player's selected token, else their assigned character, else the only one they own.
 * Any selected token is tried last, since the GM may have dropped its actor on the party. */
function ownCharacter() {
  const selected = canvas.tokens?.controlled[0]?.document.baseActor;
  const owned = game.actors.filter((actor) => actor.isOwner && isCharacter(actor));
  const only = owned.length === 1 ? owned[0] : null;
  return owned.find((actor) => actor === selected) ?? game.user.character ?? only ?? selected;
}

const CHARACTER = /^(character|player|pc)$/i;
const NO_CHARACTER = /^(npc|monster|creature|vehicle|loot|group|party|hazard)$/i;

/** Whether a player's actor belongs in the party. @param {Actor.Implementation} actor */
export function isCharacter(actor) {
  if (game.users.some((user) => !user.isGM && user.character === actor)) return true;
  const usual = game.documentTypes.Actor.some((type) => CHARACTER.test(type));
  return usual ? CHARACTER.test(actor.type) : !NO_CHARACTER.test(actor.type);
}

export const api = Object.freeze({
  /** @param {{token?: AnyToken, character?: Actor.Implementation | null}} [options] @returns {Promise<Json>} */
  async recallLore({ token = pointedToken(), character = game.user.isGM ? null : ownCharacter() } = {}) {
    if (!token) return refuse("Refused.NoToken");
    if (!character && !game.user.isGM) return refuse("Refused.NoCharacter");
    const { uuid } = "document" in token ? token.document : token;
    return run("recall-lore", character ? { character: character.id } : {}, uuid);
  },
  rollEncounter: () => run("roll-encounter"),
  callGuard: () => run("call-guard"),
  passTurn: (turns = 1) => run("pass-turn", { turns }),
  undo: () => run("undo"),
  redo: () => run("redo"),
  /** @param {string} command @param {Json} [args] */
  send: (command, args) => run(command, args),
  openScreen: (screen = "play") => show({ screen }),
  openGuide: () => openPublished("guide"),
  openGrid: () => openPublished("grid"),
});
