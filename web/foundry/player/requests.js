/** Asking the referee. A request is repeated, under one id, until it is answered. */

import { notifyWhile, refusal, say } from "../i18n.js";
import { emit, gmIds, listen } from "../socket.js";

/** @import { Answer, CommandRequest, RefereeReply } from "../referee-protocol.js" */

const SHOW_WAIT_MS = 700;
const REPEAT_MS = 3000;
const PATIENCE_MS = 60_000;
export const PLAYER_REQUEST_LIMIT = 16_000;

/** @type {Map<string, {repeat: () => void, hear: (answer: Answer) => void}>} */
const pending = new Map();

/** However many requests wait, there is one notice. @type {(() => void) | undefined} */
let hideWait;

/** @param {Answer} answer */
export const hearAnswer = (answer) => pending.get(answer.id)?.hear(answer);

/** @param {(stamp: {id: string, at: number}) => unknown} post delivers the request once
 * @returns {Promise<RefereeReply>} */
export function untilAnswered(post) {
  const id = foundry.utils.randomID();
  let heardAt = Date.now();
  let starting = false;
  return new Promise((resolve) => {
    const showWait = setTimeout(() => {
      hideWait ??= notifyWhile(say(starting ? "Wait.Starting" : "Wait.Referee"));
    }, SHOW_WAIT_MS);
    const finish = (/** @type {RefereeReply} */ reply) => {
      pending.delete(id);
      clearTimeout(showWait);
      clearInterval(repeating);
      if (!pending.size) {
        hideWait?.();
        hideWait = undefined;
      }
      resolve(reply);
    };
    const repeat = () => {
      if (Date.now() - heardAt > PATIENCE_MS) finish(refusal("Refused.Silent"));
      else post({ id, at: game.time.serverTime });
    };
    const hear = (/** @type {Answer} */ answer) => {
      heardAt = Date.now();
      starting = Boolean(answer.starting);
      if (answer.reply) finish(answer.reply);
    };
    const repeating = setInterval(repeat, REPEAT_MS);
    pending.set(id, { repeat, hear });
    repeat();
  });
}

/** @param {CommandRequest} request @returns {Promise<RefereeReply>} */
export async function askAsPlayer(request) {
  if (!game.users.activeGM) return refusal("Refused.NoGM");
  if (JSON.stringify(request).length > PLAYER_REQUEST_LIMIT) return refusal("Refused.TooLong");
  return untilAnswered((stamp) => emit(gmIds(), { kind: "ask", ...stamp, request }));
}

export function listenForAnswers() {
  listen("answer", (/** @type {Answer} */ answer, sender) => sender.isGM && hearAnswer(answer));
  Hooks.on("foreboding.setting", (key) => {
    // A new term begins in this same hook, so ask once that is over.
    if (key === "referee" || key === "vaults")
      for (const { repeat } of pending.values()) queueMicrotask(repeat);
  });
}
