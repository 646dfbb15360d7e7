/** A player's part in a GM's "Check this world". It tells only counts. */

import { emit, listen } from "../socket.js";
import { placesOf } from "./cards.js";
import { characters } from "./fragments.js";
import { checkNameplates } from "./hidden-names.js";

/** @typedef {{card: boolean, characters: number, nameplates: number, wrong: number}} PlayersView */

export function answerChecks() {
  listen("check", (/** @type {{message: string}} */ asked, sender) => {
    if (!sender.isGM) return;
    const message = game.messages.get(asked.message);
    /** @type {PlayersView} */
    const view = {
      card: Boolean(message && placesOf(message).length),
      characters: characters().size,
      ...checkNameplates(),
    };
    emit([sender.id], { kind: "checked", ...view });
  });
}
