/** What has been put into fields but not yet sent. */

import { drafts } from "./drafts.js";
import { fieldsOf, isTick, setState, stateOf } from "./fields.js";

/** @import { Field } from "./fields.js" */

const TEXT = "textarea, input:is([type=text], [type=number], :not([type]))";

/** @type {WeakSet<Field>} */
export const unsent = new WeakSet();

/** What a field is for. A redraw may reuse its element for something else. @param {Field} field */
export function purposeOf(field) {
  const form = field.form?.dataset;
  return [form?.command, form?.host, form?.args, field.name, field.id, isTick(field) && field.value].join();
}

/** A host's own forms hold passphrases, so they are stored only if they ask to be.
 * @param {Field} field @returns {field is HTMLInputElement | HTMLTextAreaElement} */
const takesDraft = (field) =>
  field.matches(TEXT) &&
  Boolean(field.form?.matches("[data-command], [data-drafts]")) &&
  !field.closest("dialog");

/** @param {Field} field */
export function noteTyping(field) {
  unsent.add(field);
  field.ariaInvalid = null;
  if (!takesDraft(field)) return;
  if (field.value === field.defaultValue) drafts.delete(purposeOf(field));
  else drafts.set(purposeOf(field), field.value);
}

/** Put a field back to what its markup says. @param {Field} field */
export function reset(field) {
  unsent.delete(field);
  drafts.delete(purposeOf(field));
  field.ariaInvalid = null;
  delete field.dataset.draft;
  if (field instanceof HTMLSelectElement) {
    for (const option of field.options) option.selected = option.defaultSelected;
  } else setState(field, isTick(field) ? field.defaultChecked : field.defaultValue);
}

/** Forget a draft that was sent, wherever it has been drawn since.
 * @param {string} purpose @param {string} [typist] who typed it, if sending it may have changed the campaign */
export function forgetDraft(purpose, typist) {
  drafts.delete(purpose, typist);
  for (const field of /** @type {NodeListOf<Field>} */ (document.querySelectorAll("[data-draft]"))) {
    if (purposeOf(field) === purpose) reset(field);
  }
}

/** Forget what is typed in the forms that send this command. @param {string} command */
export function forgetDraftsOf(command) {
  for (const purpose of drafts.purposes()) if (purpose.startsWith(`${command},`)) forgetDraft(purpose);
}

/** Fill the fields that have drafts, and open the folds around those that were not on show.
 * @param {Element} root */
export function restoreDrafts(root) {
  const commands = new Set(drafts.purposes().map((purpose) => purpose.split(",", 2).join("")));
  for (const form of commands.size ? root.querySelectorAll("form") : []) {
    if (!commands.has(form.dataset.command ?? form.dataset.host ?? "")) continue;
    for (const field of fieldsOf(form).filter(takesDraft)) {
      const text = drafts.get(purposeOf(field));
      if (text === undefined) continue;
      if (text === field.defaultValue) {
        reset(field);
        continue;
      }
      if (!unsent.has(field)) field.closest("details")?.toggleAttribute("open", true);
      setState(field, text);
      unsent.add(field);
      field.dataset.draft = "";
    }
  }
}

/** Note the unsent fields under `root`. Call the result after a redraw, to fill them again.
 * @param {Element} root */
export function holdTyping(root) {
  const typed = fieldsOf(root).filter((field) => unsent.has(field) && field.type !== "file");
  const kept = new Map(
    typed.map((field) => [purposeOf(field), { state: stateOf(field), invalid: field.ariaInvalid }]),
  );
  const active = /** @type {HTMLInputElement | null} */ (root.ownerDocument.activeElement);
  const { selectionStart, selectionEnd } = active ?? {};
  for (const field of typed) unsent.delete(field);
  return () => {
    for (const field of kept.size ? fieldsOf(root) : []) {
      const was = kept.get(purposeOf(field));
      if (!was) continue;
      setState(field, was.state);
      field.ariaInvalid = was.invalid;
      unsent.add(field);
      if (field === active && typeof selectionStart === "number") {
        active.setSelectionRange(selectionStart, selectionEnd ?? selectionStart);
      }
    }
    restoreDrafts(root);
  };
}
