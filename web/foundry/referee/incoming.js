/** Where requests come in: from players, from other GMs' tabs, and from this one. */

import { oneAtATime } from "../../runtime/queue.js";
import { notify, refusal } from "../i18n.js";
import { PLAYER_REQUEST_LIMIT, retries } from "../player/requests.js";
import { currentKey } from "../sealing/keys.js";
import { sealValue, unsealValue } from "../sealing/seal.js";
import { emit, gmIds, listen } from "../socket.js";
import { digest } from "../storage/cipher.js";
import { election, isClaiming, referee, refereeAnswers } from "./election.js";
import { emitSealed, listenSealed } from "./gm-messages.js";
import { giveKeys, offerKeys, playersKey } from "./readers.js";

/** @import { Answer, Envelope, RefereeReply, RefereeRequest } from "../referee-protocol.js" */

const LATE_MS = 120_000;
const MAX_FORWARDED = 1_000_000;
/** More than any request within the limit comes to, once it is sealed. */
const MAX_SEALED = 6 * PLAYER_REQUEST_LIMIT;

/** A sender can't choose the id under which a command is saved, or pass one off as another user's.
 * @param {User.Implementation} user @param {string} id */
const savedId = (user, id) => digest(`${user.id}/${id}`);

/** @param {Envelope} envelope @param {User.Stored} user @param {(answer: Answer) => unknown} respond */
function take({ id, request }, user, respond) {
  const term = referee;
  if (!term) {
    if (isClaiming()) respond({ id, starting: true });
    return election.fillVacancy();
  }
  const key = savedId(user, id);
  return term.inbox.take({
    key,
    player: user.isGM ? undefined : user.id,
    harmless: Boolean(request.op),
    run: () => term.answer(key, request, user),
    respond: (answer) => respond({ id, ...answer }),
  });
}

/** All that a player may hear of a reply. The cause of a failure could hold a secret, so the GM gets it instead.
 * @param {RefereeReply} reply */
function forPlayer({ failed, refused, notice, dialog, html }) {
  if (!failed) return { refused, notice, dialog, html };
  notify(refused ?? "", true);
  return refusal("Refused.FailedForPlayer");
}

/** Deep JSON would crash Python's parser, and a player's arguments are only a form's fields. @param {object} [args] */
const isFlat = (args) =>
  Object.values(args ?? {})
    .flat()
    .every((value) => !(value instanceof Object));

/** All that a player may ask for: a command, or a copy to take away. @param {any} sent
 * @returns {RefereeRequest | null} */
function fromPlayer(sent) {
  const { op, place, command, args, token } = sent ?? {};
  if (op === "view") return isFlat(place) ? { op, place: { ...place, screen: "share" } } : null;
  return typeof command === "string" && isFlat(args) ? { command, args, token } : null;
}

/** @param {User.Stored} user @param {unknown} id */
async function sayIfLocked(user, id) {
  if (!(await refereeAnswers()) && !currentKey()) emit([user.id], { kind: "locked", id });
}

const inOrder = oneAtATime();

/** @param {{id?: unknown, at?: number, sealed?: unknown}} message @param {User.Stored} user */
async function hearPlayer({ id, at = NaN, sealed }, user) {
  if (typeof id !== "string" || id.length > 40 || !(Math.abs(game.time.serverTime - at) < LATE_MS)) return;
  if (typeof sealed !== "string" || sealed.length > MAX_SEALED) return;
  const campaignKey = currentKey();
  if (!campaignKey) return sayIfLocked(user, id);
  const key = playersKey(campaignKey, user.id);
  const request = fromPlayer(await inOrder(() => unsealValue(key, sealed)));
  if (!request || JSON.stringify(request).length > PLAYER_REQUEST_LIMIT) return;
  await take({ id, request }, user, async (answer) => {
    const told = { ...answer, reply: answer.reply && forPlayer(answer.reply) };
    emit([user.id], { kind: "answer", sealed: await sealValue(key, told) });
  });
}

/** @param {{id?: unknown, offer: string}} message @param {User.Stored} user */
function hearNewBrowser({ id, offer }, user) {
  if (currentKey())
    giveKeys(user, offer).catch(() => {}); // it was no offer
  else if (typeof id === "string") sayIfLocked(user, id);
}

/** Files and long texts don't go over the socket: this tab becomes the referee. @param {RefereeRequest} request */
const staysHere = (request) =>
  request.op === "export" || request.op === "restore" || JSON.stringify(request).length > MAX_FORWARDED;

/** Ask the referee, wherever it is, as this GM.
 * @param {RefereeRequest} request @param {(id: string) => void} [stamped] hears its saved id */
export function ask(request, stamped) {
  const id = foundry.utils.randomID();
  stamped?.(savedId(game.user, id));
  return retries.untilAnswered(id, () => {
    if (!referee && !isClaiming()) {
      if (staysHere(request)) election.claim();
      else emitSealed(gmIds(), "forward", { id, request });
    }
    take({ id, request }, game.user, retries.hear);
  });
}

export function listenForRequests() {
  listen("ask", hearPlayer);
  listen("key-wanted", hearNewBrowser);
  listenSealed("forward", (/** @type {Envelope} */ message, user) =>
    take(message, user, (answer) => emitSealed([user.id], "return", answer)),
  );
  listenSealed("return", retries.hear);
  Hooks.on("foreboding.setting", (key) => void (["vaults", "keys"].includes(key) && offerKeys()));
  game.socket.on("connect", offerKeys);
  offerKeys();
}
