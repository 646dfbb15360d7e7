/** What a removal says, with its Undo button. It stays for a while, or until the next command. */

const SHOWN_MS = 15_000;

/** @type {HTMLElement | undefined} */
let offer;
let fading = 0;

export function withdrawOffer() {
  clearTimeout(fading);
  offer?.remove();
}

/** @param {string} html */
export function offerUndo(html) {
  withdrawOffer();
  offer = Object.assign(document.createElement("div"), { role: "status", popover: "manual" });
  offer.className = "foreboding foreboding-offer";
  document.body.append(offer);
  offer.showPopover();
  offer.innerHTML = html;
  fading = window.setTimeout(withdrawOffer, SHOWN_MS);
  return offer;
}
