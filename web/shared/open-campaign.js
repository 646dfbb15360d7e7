/** A campaign between Python and a store: one call at a time, and nothing shown until it is saved. */

import { oneAtATime } from "../runtime/queue.js";
import { base64Of, utf8 } from "./bytes.js";

/** @import { Ask, ExportReply, Op, OpenReply, OpenRequest, ReplyTo, Request, SendReply, SendRequest, Writes } from "./protocol.js" */

/**
 * @typedef {Record<string, string>} Blobs
 * @typedef {(done: number) => unknown} Progress from 0 to 1
 * @typedef {{backup?: boolean, progress?: Progress}} ExportOptions
 * @typedef {object} Store
 * @property {() => Promise<{blobs: Record<string, string | null>, archive: string[]}>} load
 * @property {(blobs: Blobs) => Promise<unknown>} put
 * @property {(blobs: Blobs) => Promise<unknown>} archive
 * @property {(names: string[]) => Promise<Record<string, string | null>>} read from the archive
 * @property {(names: string[]) => Promise<unknown>} drop
 */

const IDLE_MS = 1500;
const UPLOAD_PART = 4 * 2 ** 20; // a multiple of 4, so each part is base64 by itself
const UPLOAD_SHARE = 0.4;
const JSON_TYPE = "application/json";
const PAINT_EVERY_MS = 50;

/** A request id. `crypto.randomUUID` is missing over plain http. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** In this order, so that stopping part-way loses nothing. @param {Store} store @param {Writes} writes */
export async function write(store, { archive = {}, put = {}, drop = [] }) {
  if (Object.keys(archive).length) await store.archive(archive);
  if (Object.keys(put).length) await store.put(put);
  if (drop.length) await store.drop(drop);
}

/** For long work to await after each step. Now and then it reports, and lets the browser paint.
 * @param {Progress} [progress] @returns {(done: number) => Promise<void>} */
function pacing(progress) {
  let painted = performance.now();
  return async (done) => {
    if (performance.now() - painted < PAINT_EVERY_MS) return;
    progress?.(done);
    await new Promise((resolve) => setTimeout(resolve));
    painted = performance.now();
  };
}

export class OpenCampaign {
  #inTurn = oneAtATime();
  /** Whether Python may hold something other than what the store holds. */
  #stale = true;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idle;
  #python;
  #store;
  #options;

  /**
   * @param {(request: any) => any} python answers one request, at once or by a promise
   * @param {Store} store
   * @param {object} options
   * @param {OpenRequest} options.opening joins each `open` request
   * @param {(error: any) => string} options.unsaved words the refusal of a command that could not be saved
   * @param {(error: any) => unknown} [options.checkpointFailed]
   */
  constructor(python, store, options) {
    this.#python = python;
    this.#store = store;
    this.#options = options;
  }

  /** Read the store into Python. One in an older format is backed up, and then migrated. */
  open() {
    return this.#inTurn(async () => {
      const opened = await this.#open();
      if (opened.old_format) await this.#checkpoint();
      return opened;
    });
  }

  /** Any request that saves nothing. @type {Ask} */
  ask = (request) => this.#inTurn(() => this.#call(request));

  /** Run a command and save its record. Give the `id` again to retry.
   * @param {Omit<SendRequest, "id"> & {id?: string}} request @returns {Promise<SendReply>} */
  send(request) {
    const sent = { id: newId(), at: Date.now(), ...request };
    return this.#inTurn(async () => {
      const { put = {}, ...reply } = await this.#call({ op: "send", ...sent });
      try {
        await write(this.#store, { put });
      } catch (error) {
        await this.#call({ op: "rollback", id: sent.id });
        return { refused: this.#options.unsaved(error) };
      }
      if (reply.checkpoint) {
        clearTimeout(this.#idle);
        this.#idle = setTimeout(() => this.#inTurn(() => this.#checkpoint()), IDLE_MS);
      }
      return reply;
    });
  }

  /** The save file, which is never one long text. With `backup`, it is the campaign from before its migration.
   * @param {ExportOptions} [options] @returns {Promise<{refused?: string, file?: File}>} */
  async exportFile(options) {
    /** @type {Blob[]} */
    const parts = [];
    // A long part comes from a worker as a Blob.
    const take = (/** @type {string | Blob} */ part) => parts.push(part instanceof Blob ? part : utf8(part));
    const { refused, name = "" } = await this.#exportTo(take, options);
    return refused ? { refused } : { file: new File(parts, name, { type: JSON_TYPE }) };
  }

  /** @param {(part: string) => unknown} take @param {ExportOptions} [options] @returns {Promise<ExportReply>} */
  #exportTo(take, { backup = false, progress } = {}) {
    return this.#inTurn(async () => {
      const pace = pacing(progress);
      for (let part = 0; ; part++) {
        const { blobs, parts = 1, ...reply } = await this.#call({ op: "export", part, backup });
        if (reply.refused) return reply;
        await pace(part / parts);
        take(blobs?.text ?? "");
        if (part + 1 === parts) return reply;
        await pace(part / parts);
      }
    });
  }

  /** A save file as the writes that fill an empty store. The open campaign is untouched.
   * @param {Blob | string} file or its base64 @param {Progress} [progress]
   * @returns {Promise<Writes & {refused?: string, name?: string, problems?: string[]}>} */
  restore(file, progress) {
    return this.#inTurn(async () => {
      const pace = pacing(progress);
      const size = typeof file === "string" ? file.length : file.size;
      for (let part = 0; !part || part * UPLOAD_PART < size; part++) {
        const piece = file.slice(part * UPLOAD_PART, (part + 1) * UPLOAD_PART);
        const blobs = { base64: typeof piece === "string" ? piece : await base64Of(piece) };
        const { refused } = await this.#exchange({ op: "upload", part, blobs });
        if (refused) return { refused };
        await pace((UPLOAD_SHARE * part * UPLOAD_PART) / (size + 1));
      }
      /** @type {Blobs} */
      const archive = {};
      for (;;) {
        const { refused, blobs = {}, done, name = "", ...rest } = await this.#exchange({ op: "restore" });
        if (refused) return { refused };
        if (done) return { archive, put: blobs, name, problems: rest.problems ?? [] };
        Object.assign(archive, blobs);
        await pace(UPLOAD_SHARE + (1 - UPLOAD_SHARE) * (rest.progress ?? 0));
      }
    });
  }

  /** Resolves once all work in hand is done. No checkpoint follows. */
  async close() {
    await this.#inTurn(() => clearTimeout(this.#idle));
  }

  async #checkpoint() {
    try {
      await write(this.#store, (await this.#call({ op: "checkpoint" })).writes ?? {});
    } catch (error) {
      this.#stale = true;
      this.#options.checkpointFailed?.(error);
    }
  }

  /** @returns {Promise<OpenReply>} */
  async #open() {
    const reply = await this.#exchange({
      op: "open",
      ...this.#options.opening,
      ...(await this.#store.load()),
    });
    this.#stale = "refused" in reply;
    return reply;
  }

  /** @template {Op} O @param {Request<O>} request @returns {Promise<ReplyTo<O>>} */
  async #call(request) {
    const { refused } = this.#stale ? await this.#open() : {};
    return refused ? { refused } : this.#exchange(request);
  }

  /** One request, with whatever it needs from the archive.
   * @template {Op} O @param {Request<O>} request @returns {Promise<ReplyTo<O>>} */
  async #exchange(request) {
    /** @type {ReplyTo<O>} */
    let reply;
    try {
      reply = await this.#python(request);
    } catch (error) {
      this.#stale = true;
      throw error;
    }
    if (!reply.need) return reply;
    const missing = Object.fromEntries(reply.need.map((name) => [name, null]));
    const had = /** @type {OpenRequest} */ (request).blobs;
    return this.#exchange({
      ...request,
      blobs: { ...had, ...missing, ...(await this.#store.read(reply.need)) },
    });
  }
}
