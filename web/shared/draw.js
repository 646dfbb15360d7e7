/** HTML to the DOM, keeping focus, scroll, open details and half-typed text. */

import { Idiomorph } from "idiomorph";
import { fieldsOf } from "./fields.js";
import { holdTyping } from "./typing.js";

/** @param {Node} old @param {Node} fresh */
function keepOpen(old, fresh) {
  if (old instanceof HTMLDetailsElement && fresh instanceof HTMLDetailsElement) {
    const title = (/** @type {Element} */ details) => details.id || details.firstElementChild?.textContent;
    if (old.open && title(old) === title(fresh)) fresh.open = true;
  }
  return true;
}

/** Hide what does not hold every word typed in an `input[data-filter]`. @param {Element} root */
export function filter(root) {
  for (const field of fieldsOf(root)) {
    if (!field.dataset.filter) continue;
    const words = field.value.toLowerCase().split(/\s+/);
    for (const item of (field.closest("[data-filtered]") ?? root).querySelectorAll(field.dataset.filter)) {
      const text = item.textContent.toLowerCase();
      item.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
    }
  }
}

/** @param {Element} root @param {string} html */
export function draw(root, html) {
  const fillAgain = holdTyping(root);
  Idiomorph.morph(root, html, { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed: keepOpen } });
  fillAgain();
  filter(root);
}
