/** One term's requests. A repeat gets the first one's answer, and is not run again. */

/** @import { Answer, RefereeReply } from "../referee-protocol.js" */

export const MAX_WAITING = 10;
export const MAX_REMEMBERED = 500;

/**
 * @typedef {object} Incoming
 * @property {string} key the same for a request and its repeats
 * @property {string} [player] the sender's id, unless that is a GM
 * @property {boolean} harmless whether it may run again, so that its reply need not be kept
 * @property {() => Promise<RefereeReply | null>} run resolves to null if the term ends first
 * @property {(answer: Omit<Answer, "id">) => unknown} respond
 */

export class Inbox {
  /** @type {Map<string, {player?: string, reply: Promise<RefereeReply | null>, done: boolean}>} */
  #taken = new Map();
  #isStarting;
  #tooMany;

  /** @param {() => boolean} isStarting @param {() => RefereeReply} tooMany */
  constructor(isStarting, tooMany) {
    this.#isStarting = isStarting;
    this.#tooMany = tooMany;
  }

  /** @param {Incoming} incoming */
  async take({ key, player, harmless, run, respond }) {
    const earlier = this.#taken.get(key);
    if (!earlier && player && this.#waiting(player) >= MAX_WAITING)
      return respond({ reply: this.#tooMany() });
    const entry = earlier ?? { player, reply: run(), done: false };
    this.#taken.set(key, entry);
    if (this.#taken.size > MAX_REMEMBERED) this.#taken.delete(this.#taken.keys().next().value ?? "");
    if (earlier || this.#isStarting()) respond({ starting: this.#isStarting() });
    if (earlier && !earlier.done) return;
    const reply = await entry.reply;
    entry.done = true;
    if (harmless || reply?.download) this.#taken.delete(key);
    if (reply) respond({ reply });
  }

  /** @param {string} player */
  #waiting(player) {
    return [...this.#taken.values()].filter((each) => each.player === player && !each.done).length;
  }
}
