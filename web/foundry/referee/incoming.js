/** Where requests come in: from players, from other GMs' tabs, and from this one. */

import { notify, refusal } from "../i18n.js";
import { hearAnswer, PLAYER_REQUEST_LIMIT, untilAnswered } from "../player/requests.js";
import { emit, gmIds, listen } from "../socket.js";
import { digest } from "../storage/cipher.js";
import { currentKey } from "../storage/vault.js";
import { claim, fillVacancy, isClaiming, referee, refereeAnswers } from "./election.js";
import { emitSealed, listenSealed } from "./gm-messages.js";

/** @import { Answer, CommandRequest, Envelope, RefereeReply, RefereeRequest } from "../referee-protocol.js" */

const LATE_MS = 120_000;
const MAX_WAITING = 10;
const MAX_REMEMBERED = 500;
const MAX_FORWARDED = 1_000_000;

/** Each term's requests by id, so that a repeat gets the first one's answer.
 * @type {WeakMap<object, Map<string, {user: string, reply: Promise<RefereeReply | null>, done: boolean}>>} */
const terms = new WeakMap();

/** A sender can't choose the id under which a command is saved, or pass one off as another user's.
 * @param {User.Implementation} user @param {string} id */
const savedId = (user, id) => digest(`${user.id}/${id}`);

/** @param {Envelope} envelope @param {User.Stored} user @param {(answer: Answer) => unknown} respond */
async function take({ id, request }, user, respond) {
  if (!referee) {
    if (isClaiming()) respond({ id, starting: true });
    return fillVacancy();
  }
  const taken = terms.get(referee) ?? new Map();
  terms.set(referee, taken);
  const key = savedId(user, id);
  const repeated = taken.has(key);
  if (!repeated) {
    const waiting = [...taken.values()].filter((each) => each.user === user.id && !each.done);
    if (!user.isGM && waiting.length >= MAX_WAITING)
      return respond({ id, reply: refusal("Refused.TooMany") });
    taken.set(key, { user: user.id, reply: referee.answer(key, request, user), done: false });
    if (taken.size > MAX_REMEMBERED) taken.delete(taken.keys().next().value);
  }
  const entry = taken.get(key);
  if (repeated || referee.starting) respond({ id, starting: referee.starting });
  if (repeated && !entry.done) return;
  const reply = await entry.reply;
  entry.done = true;
  if (request.op || reply?.download) taken.delete(key); // large, and safe to answer again
  if (reply) respond({ id, reply });
}

/** All that a player may hear of a reply. The cause of a failure could hold a secret, so the GM gets it instead.
 * @param {RefereeReply} reply */
function forPlayer({ failed, refused, notice, dialog }) {
  if (!failed) return { refused, notice, dialog };
  notify(refused ?? "", true);
  return refusal("Refused.FailedForPlayer");
}

/** Deep JSON would crash Python's parser, and a player's arguments are only a form's fields. @param {CommandRequest["args"]} [args] */
const isFlat = (args) =>
  Object.values(args ?? {})
    .flat()
    .every((value) => !(value instanceof Object));

/** @param {Envelope & {request?: CommandRequest}} envelope @param {User.Stored} user */
async function hearPlayer({ id, at = NaN, request }, user) {
  const { command, args, token } = request ?? {};
  const wellFormed = typeof id === "string" && id.length <= 40 && typeof command === "string";
  if (!wellFormed || !isFlat(args) || !(Math.abs(game.time.serverTime - at) < LATE_MS)) return;
  const respond = (/** @type {Answer} */ answer) =>
    emit([user.id], { ...answer, kind: "answer", reply: answer.reply && forPlayer(answer.reply) });
  if (!currentKey()) {
    if (!(await refereeAnswers()) && !currentKey()) respond({ id, reply: refusal("Refused.GMLocked") });
  } else if (JSON.stringify(request).length > PLAYER_REQUEST_LIMIT) {
    if (referee) respond({ id, reply: refusal("Refused.TooLong") });
  } else {
    // A GM's own requests come sealed, so whatever comes in the clear is answered as a player's.
    await take({ id, request: { command, args, token } }, user, respond);
  }
}

/** Ask the referee, wherever it is, as this GM.
 * @param {RefereeRequest} request @param {(id: string) => void} [stamped] hears its saved id */
export async function ask(request, stamped) {
  if (!referee && JSON.stringify(request).length > MAX_FORWARDED) await claim();
  return untilAnswered(({ id }) => {
    stamped?.(savedId(game.user, id));
    if (!referee && !isClaiming()) emitSealed(gmIds(), "forward", { id, request });
    take({ id, request }, game.user, hearAnswer);
  });
}

export function listenForRequests() {
  listen("ask", hearPlayer);
  listenSealed("forward", (/** @type {Envelope} */ message, user) =>
    take(message, user, (answer) => emitSealed([user.id], "return", answer)),
  );
  listenSealed("return", hearAnswer);
}
