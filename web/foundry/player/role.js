/** A player's client: it asks the referee, and shows only what is published. */

import { act } from "../host.js";
import { refusal } from "../i18n.js";
import { askAsPlayer } from "./requests.js";

/** @type {import("../referee-protocol.js").Role} */
export const player = {
  send: askAsPlayer,
  view: (place) => askAsPlayer({ op: "view", place }),
  show: (place) => act(place.screen === "grid" ? "grid" : "guide"),
  act: async () => refusal("Refused.GMOnly"),
};
