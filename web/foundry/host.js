/** What the shared controls ask of Foundry. It is passed on to this user's role: GM or player. */

import { follow } from "../shared/bind.js";
import { notify, notifyWhile, say } from "./i18n.js";

/** @import { Fields, Host } from "../shared/host.js" */
/** @import { CommandRequest, Role } from "./referee-protocol.js" */

/** @type {(role: Role | Promise<Role>) => void} */
export let setRole;

/** Calls wait for it, since it is known only once Foundry is ready. @type {Promise<Role>} */
const role = new Promise((resolve) => {
  setRole = resolve;
});

/** @param {Fields} place */
export const show = async (place) => (await role).show(place);

/** Answer a `data-host` control. @param {string} name @param {Fields} [args] */
export async function act(name, args = {}) {
  if (name === "guide" || name === "grid")
    return (await import("./player/published.js")).open(name, makeHost());
  return (await role).act(name, args);
}

/** @type {(() => void) | null} */
let hideProgress = null;

/** @param {number | null} fraction */
function progress(fraction) {
  hideProgress?.();
  hideProgress =
    fraction === null ? null : notifyWhile(say("Wait.Progress", { percent: Math.round(fraction * 100) }));
}

/** @param {() => string | undefined} [token] the uuid of the token that its commands are about @returns {Host} */
export function makeHost(token = () => undefined) {
  return {
    send: async (command, args) => (await role).send({ command, args, token: token() }),
    view: async (place) => (await role).view?.(place) ?? {},
    show,
    host: act,
    takesFiles: true,
    notify,
    progress,
    words: { cancel: say("Cancel"), tooLarge: game.i18n.localize("FOREBODING.Refused.TooLarge") },
  };
}

/** Send a request as this user, and act on its reply. @param {CommandRequest} request */
export async function submit(request) {
  const host = makeHost(() => request.token);
  return follow(host, await (await role).send(request));
}

/** @param {string} command @param {Fields} [args] */
export const run = (command, args = {}) => submit({ command, args });
