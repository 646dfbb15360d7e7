/** A save file on disk that is kept up to date, in browsers that can write one. */

import { openDB } from "idb";
import { oneAtATime } from "../runtime/queue.js";

/**
 * @typedef {FileSystemFileHandle & Record<"queryPermission" | "requestPermission",
 *   (access: {mode: string}) => Promise<PermissionState>>} Handle
 * @typedef {{handle: Handle, modified: number}} Link `modified` is the file's date, as we last left it
 * @typedef {"unsupported" | "none" | "kept" | "needs-permission" | "changed" | "failed"} State
 */

const QUIET_MS = 2000;
/** Commands wait for an export, so a slow one is made seldom. */
const REST_PER_MS_OF_WORK = 60;
const WRITING = { mode: "readwrite" };

const picker = /** @type {{showSaveFilePicker?: (options: object) => Promise<Handle>}} */ (globalThis);

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let database;

/** Links by campaign. */
function links() {
  database ??= openDB("foreboding-files", 1, { upgrade: (fresh) => void fresh.createObjectStore("links") });
  return database;
}

/** The file itself stays. @param {string} campaign */
export async function forgetLinkedFile(campaign) {
  if (picker.showSaveFilePicker) await (await links()).delete("links", campaign);
}

export class LinkedFile {
  /** @type {State} */
  state = picker.showSaveFilePicker ? "none" : "unsupported";
  #inTurn = oneAtATime();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #soon;
  #restUntil = 0;
  #store;
  #campaign;
  #onNews;

  /** @param {import("./store.js").CampaignStore} store
   * @param {Pick<import("../shared/open-campaign.js").OpenCampaign, "exportFile">} campaign
   * @param {() => unknown} onNews is called when `state` changes unasked */
  constructor(store, campaign, onNews) {
    this.#store = store;
    this.#campaign = campaign;
    this.#onNews = onNews;
  }

  get name() {
    return this.#store.listing.file ?? "";
  }

  /** Go on with the file that was chosen before, once the campaign is open. */
  async resume() {
    if (!this.name || this.state === "unsupported") return;
    this.state = await this.#attempt(async () => {
      const link = await this.#link();
      if (!link) return "none";
      return (await link.handle.queryPermission(WRITING)) === "granted" ? "kept" : "needs-permission";
    });
    this.updateSoon();
  }

  /** Ask for a file, and write it. @param {string} suggestedName */
  async choose(suggestedName) {
    const types = [{ accept: { "application/json": [".json"] } }];
    const handle = await picker.showSaveFilePicker?.({ suggestedName, types }).catch((error) => {
      if (error.name !== "AbortError") throw error;
    });
    if (!handle) return;
    this.state = await this.#attempt(async () => {
      await this.#store.note({ file: handle.name, file_revision: 0 });
      await this.#remember(handle);
      return this.#write(handle);
    });
  }

  /** Browsers ask again on each visit, and only after a click. */
  async allow() {
    await (await this.#link())?.handle.requestPermission(WRITING);
    await this.#update();
  }

  async unlink() {
    clearTimeout(this.#soon);
    await this.#inTurn(() => forgetLinkedFile(this.#store.id));
    await this.#store.note({ file: "" });
    this.state = "none";
  }

  /** Write the file once play pauses. */
  updateSoon() {
    clearTimeout(this.#soon);
    if (!this.#wanted) return;
    const update = async () => {
      const was = this.state;
      await this.#update();
      if (this.state !== was) this.#onNews();
    };
    this.#soon = setTimeout(update, Math.max(QUIET_MS, this.#restUntil - Date.now()));
  }

  /** Write what is outstanding, and stop. */
  async close() {
    clearTimeout(this.#soon);
    if (this.#wanted) await this.#update();
  }

  /** Whether there may be a file to write. Another tab may have chosen one since this one opened. */
  get #wanted() {
    return this.state === "kept" || this.state === "failed" || (this.state === "none" && Boolean(this.name));
  }

  /** @param {Handle} handle */
  async #remember(handle) {
    const link = { handle, modified: (await handle.getFile()).lastModified };
    await (await links()).put("links", link, this.#store.id);
  }

  /** @returns {Promise<Link | undefined>} */
  async #link() {
    return (await links()).get("links", this.#store.id);
  }

  /** One at a time, among all tabs. @param {() => Promise<State>} work @returns {Promise<State>} */
  #attempt(work) {
    const locked = async () =>
      await (globalThis.navigator?.locks?.request("foreboding-files", work) ?? work());
    return this.#inTurn(locked).catch(() => "failed");
  }

  async #update() {
    this.state = await this.#attempt(async () => {
      const link = await this.#link();
      if (!link) return "none";
      if ((await link.handle.queryPermission(WRITING)) !== "granted") return "needs-permission";
      // It may hold play from another device.
      if ((await link.handle.getFile()).lastModified !== link.modified) return "changed";
      // A tab that is ahead of this one writes the file itself.
      if (await this.#store.outdated()) return "kept";
      const current = this.#store.revision === this.#store.listing.file_revision && !this.#store.holding;
      return current ? "kept" : this.#write(link.handle);
    });
  }

  /** The browser swaps the new content in whole, on `close`. @param {Handle} handle @returns {Promise<State>} */
  async #write(handle) {
    const { revision } = this.#store;
    const started = Date.now();
    const { file } = await this.#campaign.exportFile();
    this.#restUntil = Date.now() + REST_PER_MS_OF_WORK * (Date.now() - started);
    if (!file) return "failed";
    const writer = await handle.createWritable();
    await writer.write(file);
    await writer.close();
    await this.#remember(handle);
    await this.#store.noteExport(revision, { file_revision: revision });
    return "kept";
  }
}
