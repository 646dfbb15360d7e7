/** What macros, tools, keys and chat commands can do. docs/macros.md describes it. */

import { act, run, show, submit } from "./host.js";
import { notify, refusal } from "./i18n.js";
import { characters } from "./player/fragments.js";

/** @import { Fields } from "../shared/host.js" */
/** @typedef {Token.Implementation | TokenDocument.Implementation} AnyToken */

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

/** The id of a player's character: their selected token's, else their assigned one's, else their only one's.
 * Blank if none is published yet, which leaves it to the referee. */
function ownCharacter() {
  const party = characters();
  const selected = party.get(canvas.tokens?.controlled[0]?.document.actorId ?? "");
  const owned = new Set([...party.values()].filter((id) => game.actors.get(id)?.isOwner));
  return selected ?? game.user.character?.id ?? (owned.size > 1 ? undefined : "");
}

export const api = Object.freeze({
  /** @param {{token?: AnyToken, character?: Actor.Implementation | null}} [options] */
  async recallLore({ token = pointedToken(), character } = {}) {
    if (!token) return refuse("Refused.NoToken");
    const id = character?.id ?? (game.user.isGM ? "" : ownCharacter());
    if (id === undefined) return refuse("Refused.NoCharacter");
    const { uuid } = "document" in token ? token.document : token;
    return submit({ command: "recall-lore", args: { character: characters().get(id) ?? id }, token: uuid });
  },
  rollEncounter: () => run("roll-encounter"),
  callGuard: () => run("call-guard"),
  /** @param {number | string} [turns] */
  passTurn: (turns = 1) => run("pass-turn", { turns }),
  undo: () => run("undo"),
  redo: () => run("redo"),
  /** @param {string} command @param {Fields} [args] */
  send: (command, args) => run(command, args),
  openScreen: (screen = "play") => show({ screen }),
  openGuide: () => act("guide"),
  openGrid: () => act("grid"),
});
