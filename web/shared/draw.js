/** HTML to the DOM, keeping focus, scroll, open details and half-typed text. */

import { Idiomorph } from "idiomorph";
import { differsFromMarkup, fieldsOf } from "./fields.js";
import { filter } from "./filter.js";
import { holdTyping } from "./typing.js";

/** @param {Node} old @param {Node} fresh */
function keepOpen(old, fresh) {
  if (old instanceof HTMLDetailsElement && fresh instanceof HTMLDetailsElement) {
    const title = (/** @type {Element} */ details) => details.id || details.firstElementChild?.textContent;
    if (old.open && title(old) === title(fresh)) fresh.open = true;
  }
}

/** @param {Element} root @param {string} html */
export function draw(root, html) {
  const fillAgain = holdTyping(root);
  const altered = fieldsOf(root).filter(differsFromMarkup);
  /** What is the same already is left alone. @param {Node} old @param {Node} fresh */
  const beforeNodeMorphed = (old, fresh) => {
    keepOpen(old, fresh);
    return !old.isEqualNode(fresh) || altered.some((field) => old.contains(field));
  };
  Idiomorph.morph(root, html, { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed } });
  fillAgain();
  filter(root);
}
