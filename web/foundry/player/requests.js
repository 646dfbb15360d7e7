/** Asking the referee. A player's requests and their replies are sealed, since the socket may carry them to all. */

import { oneAtATime } from "../../runtime/queue.js";
import { notifyWhile, refusal, say } from "../i18n.js";
import { currentKey, currentVault } from "../sealing/keys.js";
import { sealValue, unsealValue } from "../sealing/seal.js";
import { emit, gmIds, listen } from "../socket.js";
import { askForKey, keepOwnKey } from "./own-key.js";
import { Retries } from "./retries.js";

/** @import { PlayerRequest, RefereeReply } from "../referee-protocol.js" */

export const PLAYER_REQUEST_LIMIT = 16_000;

export const retries = new Retries(
  (starting) => notifyWhile(say(starting ? "Wait.Starting" : "Wait.Referee")),
  () => refusal("Refused.Silent"),
);

const inOrder = oneAtATime();

/** @param {string} id @param {PlayerRequest} request */
async function post(id, request) {
  const key = currentKey();
  if (!key) return askForKey(id);
  return emit(gmIds(), { kind: "ask", id, at: game.time.serverTime, sealed: await sealValue(key, request) });
}

/** @param {PlayerRequest} request @returns {Promise<RefereeReply>} */
export async function askAsPlayer(request) {
  if (!game.users.activeGM) return refusal("Refused.NoGM");
  if (!currentVault()) return refusal("Refused.GMLocked");
  if (JSON.stringify(request).length > PLAYER_REQUEST_LIMIT) return refusal("Refused.TooLong");
  const id = foundry.utils.randomID();
  return retries.untilAnswered(id, () => inOrder(() => post(id, request)));
}

/** @param {{sealed: string}} message @param {User.Stored} sender */
async function hearAnswer({ sealed }, sender) {
  const answer = sender.isGM && (await unsealValue(currentKey() ?? "", sealed));
  if (answer) retries.hear(answer);
}

export function listenForAnswers() {
  Hooks.on("foreboding.setting", (key) => {
    // A new term begins in this same hook, so ask once that is over.
    if (["referee", "vaults", "keys"].includes(key)) queueMicrotask(retries.repeatAll);
  });
  if (game.user.isGM) return;
  listen("answer", hearAnswer);
  listen("locked", (/** @type {{id: string}} */ { id }, sender) => {
    if (sender.isGM) retries.hear({ id, reply: refusal("Refused.GMLocked") });
  });
  keepOwnKey();
}
