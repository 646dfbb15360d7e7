/** HTML to the DOM, keeping focus, scroll, open details and half-typed text. */

import { Idiomorph } from "idiomorph";
import { filter } from "./filter.js";
import { holdTyping } from "./typing.js";

/** @param {Node} old @param {Node} fresh */
function keepOpen(old, fresh) {
  if (old instanceof HTMLDetailsElement && fresh instanceof HTMLDetailsElement) {
    const title = (/** @type {Element} */ details) => details.id || details.firstElementChild?.textContent;
    if (old.open && title(old) === title(fresh)) fresh.open = true;
  }
  return true;
}

/** @param {Element} root @param {string} html */
export function draw(root, html) {
  const fillAgain = holdTyping(root);
  Idiomorph.morph(root, html, { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed: keepOpen } });
  fillAgain();
  filter(root);
}
