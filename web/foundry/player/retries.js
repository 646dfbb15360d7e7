/** Requests that are repeated, each under one id, until they are answered. */

/** @import { Answer, RefereeReply } from "../referee-protocol.js" */

export const SHOW_WAIT_MS = 700;
export const REPEAT_MS = 3000;
export const PATIENCE_MS = 60_000;

export class Retries {
  /** @type {Map<string, {post: () => unknown, hear: (answer: Answer) => void}>} */
  #pending = new Map();
  /** However many requests wait, there is one notice. @type {(() => void) | undefined} */
  #hideWait;
  #showWait;
  #silent;

  /** @param {(starting: boolean) => () => void} showWait shows a notice, and gives what hides it
   * @param {() => RefereeReply} silent the reply when nothing has been heard for too long */
  constructor(showWait, silent) {
    this.#showWait = showWait;
    this.#silent = silent;
  }

  /** @param {Answer} answer */
  hear = (answer) => this.#pending.get(answer.id)?.hear(answer);

  repeatAll = () => {
    for (const { post } of this.#pending.values()) post();
  };

  /** @param {string} id @param {() => unknown} post delivers the request once @returns {Promise<RefereeReply>} */
  untilAnswered(id, post) {
    let heardAt = Date.now();
    let starting = false;
    return new Promise((resolve) => {
      const waiting = setTimeout(() => {
        this.#hideWait ??= this.#showWait(starting);
      }, SHOW_WAIT_MS);
      const finish = (/** @type {RefereeReply} */ reply) => {
        this.#pending.delete(id);
        clearTimeout(waiting);
        clearInterval(repeating);
        if (!this.#pending.size) {
          this.#hideWait?.();
          this.#hideWait = undefined;
        }
        resolve(reply);
      };
      const hear = (/** @type {Answer} */ answer) => {
        heardAt = Date.now();
        starting = Boolean(answer.starting);
        if (answer.reply) finish(answer.reply);
      };
      const repeat = () => (Date.now() - heardAt > PATIENCE_MS ? finish(this.#silent()) : post());
      const repeating = setInterval(repeat, REPEAT_MS);
      this.#pending.set(id, { post, hear });
      post();
    });
  }
}
