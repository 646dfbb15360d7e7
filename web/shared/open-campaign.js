/** Keeps a campaign between Python and a store: one call at a time, and nothing shown until it is saved. */

import { oneAtATime } from "../runtime/queue.js";

/**
 * @typedef {Record<string, any>} Json
 * @typedef {Record<string, string>} Blobs
 * @typedef {object} Store
 * @property {() => Promise<{blobs: Record<string, string | null>, archive: string[]}>} load
 * @property {(blobs: Blobs) => Promise<unknown>} put
 * @property {(blobs: Blobs) => Promise<unknown>} archive
 * @property {(names: string[]) => Promise<Record<string, string | null>>} read from the archive
 * @property {(names: string[]) => Promise<unknown>} drop
 */

const IDLE_MS = 1500;

/** A request id. `crypto.randomUUID` is missing over plain http. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** @param {Store} store @param {Json} writes the reply to `checkpoint` or `restore` */
export async function write(store, { archive = {}, put = {}, drop = [] }) {
  if (Object.keys(archive).length) await store.archive(archive);
  if (Object.keys(put).length) await store.put(put);
  if (drop.length) await store.drop(drop);
}

export class OpenCampaign {
  #inTurn = oneAtATime();
  /** Whether Python may hold something other than what the store holds. */
  #stale = true;
  #idle = 0;
  #door;
  #store;
  #options;

  /**
   * @param {(request: Json) => Json | Promise<Json>} door
   * @param {Store} store
   * @param {object} options
   * @param {Json} options.opening joins each `open` request
   * @param {(error: any) => string} options.unsaved words the refusal of a command that could not be saved
   * @param {(error: any) => unknown} [options.unshelved] hears of a checkpoint that failed
   */
  constructor(door, store, options) {
    this.#door = door;
    this.#store = store;
    this.#options = options;
  }

  /** Read the store into Python. Resolves to `{empty, problems}` or `{refused}`. */
  open() {
    return this.#inTurn(() => this.#open());
  }

  /** Any request that saves nothing: `view`, `export`, `restore`, `posts`. @param {Json} request */
  ask(request) {
    return this.#inTurn(() => this.#call(request));
  }

  /** Run a command and save its record. @param {Json} request `sender`, `command`, `args`; `id` to retry */
  send(request) {
    const sent = { op: "send", id: newId(), at: Date.now(), ...request };
    return this.#inTurn(async () => {
      const { put, ...reply } = await this.#call(sent);
      try {
        await write(this.#store, { put });
      } catch (error) {
        await this.#call({ op: "rollback", id: sent.id });
        return { refused: this.#options.unsaved(error) };
      }
      if (reply.checkpoint) this.#checkpointWhenIdle();
      return reply;
    });
  }

  /** Resolves once all work in hand is done. No checkpoint follows. */
  async close() {
    await this.#inTurn(() => clearTimeout(this.#idle));
  }

  #checkpointWhenIdle() {
    clearTimeout(this.#idle);
    const checkpoint = async () => {
      try {
        await write(this.#store, await this.#call({ op: "checkpoint" }));
      } catch (error) {
        this.#stale = true;
        this.#options.unshelved?.(error);
      }
    };
    this.#idle = window.setTimeout(() => this.#inTurn(checkpoint), IDLE_MS);
  }

  async #open() {
    const reply = await this.#knock({ op: "open", ...this.#options.opening, ...(await this.#store.load()) });
    this.#stale = "refused" in reply;
    return reply;
  }

  /** @param {Json} request @returns {Promise<Json>} */
  async #call(request) {
    const opened = this.#stale && request.op !== "restore" ? await this.#open() : {};
    return opened.refused ? opened : this.#knock(request);
  }

  /** One call, with whatever it needs from the archive. @param {Json} request @returns {Promise<Json>} */
  async #knock(request) {
    let reply;
    try {
      reply = await this.#door(request);
    } catch (error) {
      this.#stale = true;
      throw error;
    }
    if (!reply.need) return reply;
    const missing = Object.fromEntries(reply.need.map((/** @type {string} */ name) => [name, null]));
    const blobs = { ...request.blobs, ...missing, ...(await this.#store.read(reply.need)) };
    return this.#knock({ ...request, blobs });
  }
}
