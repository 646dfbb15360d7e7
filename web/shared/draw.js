/** HTML to the DOM, keeping focus, scroll, open details and half-typed text. */

import { Idiomorph } from "idiomorph";
import { fieldsOf, isTick, setState, stateOf, unsent } from "./fields.js";

/** What a field is for. A morph may reuse its element for something else.
 * @param {import("./fields.js").Field} field */
function purpose(field) {
  const form = field.form?.dataset;
  return [form?.command, form?.host, form?.args, field.name, field.id, isTick(field) && field.value].join();
}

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
  const typed = fieldsOf(root).filter((field) => unsent.has(field) && field.type !== "file");
  const kept = new Map(
    typed.map((field) => [purpose(field), { state: stateOf(field), invalid: field.ariaInvalid }]),
  );
  const active = /** @type {HTMLInputElement | null} */ (root.ownerDocument.activeElement);
  const { selectionStart, selectionEnd } = active ?? {};
  for (const field of typed) unsent.delete(field);
  Idiomorph.morph(root, html, { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed: keepOpen } });
  for (const field of kept.size ? fieldsOf(root) : []) {
    const was = kept.get(purpose(field));
    if (!was) continue;
    setState(field, was.state);
    field.ariaInvalid = was.invalid;
    unsent.add(field);
    if (field === active && typeof selectionStart === "number") {
      active.setSelectionRange(selectionStart, selectionEnd ?? selectionStart);
    }
  }
  filter(root);
}
