/** Foundry takes keys for its canvas unless a field has the focus. These stay with our own controls. */

import { ID } from "../i18n.js";

/** @param {KeyboardEvent} event */
function isOurs({ target, key, code, ctrlKey, metaKey }) {
  if (!(target instanceof Element) || !target.closest(`.${ID}`)) return false;
  if (target.closest("dialog")) return true;
  if (ctrlKey || metaKey) return code === "KeyC" || code === "KeyV";
  return key === "Tab" || (key === " " && target.matches(":is(button, summary):focus-visible"));
}

export function keepKeys() {
  document.addEventListener("keydown", (event) => isOurs(event) && event.stopPropagation());
}
