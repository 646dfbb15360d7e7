/** What passes between GMs' tabs. It is all encrypted, since the socket may carry it to players too. */

import { currentKey } from "../sealing/keys.js";
import { emit, gmIds, listen } from "../socket.js";
import { seal, unseal } from "../storage/cipher.js";

import { showGMFaces } from "./posts.js";

/** @import { Post } from "../../shared/protocol.js" */
/** @typedef {{faces: Pick<Post, "id" | "gm_html">[], id?: string}} Change */

/** Fires `change` after each command, with the request's id as its detail. */
export const changes = new EventTarget();

/** Until another GM's tab speaks, there is nobody to tell. */
let company = false;

/** @param {string[]} recipients @param {string} kind @param {object} message */
export async function emitSealed(recipients, kind, message) {
  const key = currentKey();
  if (key) emit(recipients, { kind, sealed: await seal(key, JSON.stringify(message)) });
}

/** @template Message @param {string} kind @param {(message: Message, sender: User.Stored) => unknown} hear */
export function listenSealed(kind, hear) {
  listen(kind, async (/** @type {{sealed: string}} */ { sealed }, sender) => {
    const key = sender.isGM && currentKey();
    const text = key && (await unseal(key, sealed));
    if (!text) return;
    company = true;
    hear(JSON.parse(text), sender);
  });
}

/** @param {Change} change */
function hearChange({ faces, id }) {
  showGMFaces(faces);
  changes.dispatchEvent(new CustomEvent("change", { detail: id }));
}

/** @param {Post[]} posts @param {string} [id] */
export function announce(posts, id) {
  const change = { faces: posts.map((post) => ({ id: post.id, gm_html: post.gm_html })), id };
  hearChange(change);
  if (company) emitSealed(gmIds(), "change", change);
}

export const listenForChanges = () => listenSealed("change", hearChange);
