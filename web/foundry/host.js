/** What the shared controls ask of Foundry. All that is the GM's alone loads on demand. */

import { follow } from "../shared/bind.js";
import { notify, notifyWhile, refusal, say } from "./i18n.js";
import { askAsPlayer } from "./player/requests.js";

/** @typedef {import("../shared/bind.js").Json} Json */

export const gm = () => import("./gm/main.js");

/** @param {"guide" | "grid"} kind */
export async function openPublished(kind) {
  await (await import("./player/published.js")).open(kind);
}

/** @param {Json} place */
export async function show(place) {
  if (game.user.isGM) return (await gm()).show(place);
  return openPublished(place.screen === "grid" ? "grid" : "guide");
}

/** Answer a `data-host` control. @param {string} name @param {Json} [args] @returns {Promise<Json | void>} */
export async function act(name, args = {}) {
  if (name === "guide" || name === "grid") return openPublished(name);
  return game.user.isGM ? (await gm()).act(name, args) : refusal("Refused.GMOnly");
}

/** @type {(() => void) | null} */
let hideProgress = null;

/** @param {number | null} fraction */
function progress(fraction) {
  hideProgress?.();
  hideProgress =
    fraction === null ? null : notifyWhile(say("Wait.Progress", { percent: Math.round(fraction * 100) }));
}

/** @param {() => string | undefined} [token] the uuid of the token that its commands are about
 * @returns {import("../shared/bind.js").Host} */
export function makeHost(token = () => undefined) {
  return {
    async send(command, args) {
      const request = { command, args, token: token() };
      return game.user.isGM ? (await gm()).send(request) : askAsPlayer(request);
    },
    show,
    host: act,
    notify,
    progress,
    words: { cancel: say("Cancel"), tooLarge: game.i18n.localize("FOREBODING.Refused.TooLarge") },
  };
}

/** Send a command as this user, and act on its reply.
 * @param {string} command @param {Json} [args] @param {string} [token] */
export async function run(command, args = {}, token = undefined) {
  const host = makeHost(() => token);
  return follow(host, await host.send(command, args));
}
