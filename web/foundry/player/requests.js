/** Asking the referee. A request is repeated, under one id, until it is answered. */

import { notifyWhile, refusal, say } from "../i18n.js";
import { emit, gmIds, listen } from "../socket.js";

/**
 * @typedef {import("../../shared/bind.js").Json} Json
 * @typedef {{id: string, at: number}} Stamp
 */

const SHOW_WAIT_MS = 700;
const REPEAT_MS = 3000;
const PATIENCE_MS = 60_000;
export const PLAYER_REQUEST_LIMIT = 16_000;

/** @type {Map<string, {repeat: () => void, hear: (message: Json) => void}>} */
const pending = new Map();

/** Take the referee's word on a request: its `reply`, or that it is `starting` or at work. @param {Json} message */
export const hearAnswer = (message) => pending.get(message.id)?.hear(message);

/** @param {(stamp: Stamp) => unknown} post delivers the request once @returns {Promise<Json>} */
export function untilAnswered(post) {
  const id = foundry.utils.randomID();
  let heardAt = Date.now();
  let starting = false;
  let hideWait = () => {};
  return new Promise((resolve) => {
    const showWait = setTimeout(() => {
      hideWait = notifyWhile(say(starting ? "Wait.Starting" : "Wait.Referee"));
    }, SHOW_WAIT_MS);
    const finish = (/** @type {Json} */ reply) => {
      pending.delete(id);
      clearTimeout(showWait);
      clearInterval(repeating);
      hideWait();
      resolve(reply);
    };
    const repeat = () => {
      if (Date.now() - heardAt > PATIENCE_MS) finish(refusal("Refused.Silent"));
      else post({ id, at: game.time.serverTime });
    };
    const hear = (/** @type {Json} */ message) => {
      heardAt = Date.now();
      starting = message.starting;
      if (message.reply) finish(message.reply);
    };
    const repeating = setInterval(repeat, REPEAT_MS);
    pending.set(id, { repeat, hear });
    repeat();
  });
}

/** @param {Json} request `command`, `args`, and a `token`'s uuid */
export async function askAsPlayer(request) {
  if (!game.users.activeGM) return refusal("Refused.NoGM");
  if (JSON.stringify(request).length > PLAYER_REQUEST_LIMIT) return refusal("Refused.TooLong");
  return untilAnswered((stamp) => emit(gmIds(), { kind: "ask", ...stamp, request }));
}

export function listenForAnswers() {
  listen("answer", (message, sender) => sender.isGM && hearAnswer(message));
  Hooks.on("foreboding.setting", (key) => {
    // A new term begins in this same hook, so ask once that is over.
    if (key === "referee" || key === "vaults")
      for (const { repeat } of pending.values()) queueMicrotask(repeat);
  });
}
