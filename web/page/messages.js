/** What the page says: notices, refusals, progress, and words for screen readers. */

import { element, part } from "./parts.js";

const NOTICE_MS = 6000;

let fading = 0;

export function hush() {
  clearTimeout(fading);
  part("toast").hidePopover();
  part("toast").replaceChildren();
}

/** A refusal stays until the user moves on; a notice fades. Over a modal dialog, only what is inside it is read out.
 * @param {string} text @param {boolean} refused */
export function notify(text, refused) {
  hush();
  const message = Object.assign(element("p", text), { role: refused ? "alert" : "status" });
  const dialog = document.querySelector("dialog[open]");
  if (dialog) {
    dialog.querySelector(".page-message")?.remove();
    message.className = "page-message";
    dialog.lastElementChild?.before(message);
    return;
  }
  part("toast").append(message);
  part("toast").showPopover();
  if (refused) return;
  announce(text);
  fading = window.setTimeout(hush, NOTICE_MS + 40 * text.length);
}

/** @param {string} text */
export function announce(text) {
  part("announcer").replaceChildren(element("p", text));
}

/** @param {number | null} fraction */
export function progress(fraction) {
  Object.assign(part("progress"), { hidden: fraction === null, value: fraction ?? 0 });
}

/** @param {number} ms */
export const dated = (ms) =>
  new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
