/** Dropping and pasting onto a form that has a file field. */

import { FIELDS } from "./fields.js";

/** The file field of the form under `target`, or else the screen's `[data-drop]` one.
 * @param {Element} root @param {EventTarget | null} target */
function fileField(root, target) {
  const form = /** @type {Element} */ (target).closest?.("form");
  const field = form?.querySelector("[type=file]") ?? root.querySelector("form[data-drop] [type=file]");
  return field instanceof HTMLInputElement ? field : null;
}

/** @param {HTMLInputElement} field @param {File[]} files */
function submitFiles(field, files) {
  const chosen = new DataTransfer();
  for (const file of field.multiple ? files : files.slice(0, 1)) chosen.items.add(file);
  field.files = chosen.files;
  field.form?.requestSubmit();
}

/** @param {Element} root @param {DragEvent} event */
export function drag(root, event) {
  const field = fileField(root, event.target);
  if (!field || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  field.form?.toggleAttribute("data-dragging", event.type === "dragover");
  if (event.type === "drop") submitFiles(field, [...event.dataTransfer.files]);
}

/** Text that is pasted outside any field is taken as a file. @param {Element} root @param {ClipboardEvent} event */
export function pasteFile(root, event) {
  const field = fileField(root, event.target);
  if (!field || !event.clipboardData || event.defaultPrevented) return;
  const text = event.clipboardData.getData("text/plain");
  const target = /** @type {Element} */ (event.target);
  if (text && (field.accept.startsWith("image/") || (target !== field && target.matches(FIELDS)))) return;
  // A spreadsheet puts a picture of the cells beside their text, so text comes first.
  const files = text ? [new File([text], "Pasted text")] : [...event.clipboardData.files];
  if (!files.length) return;
  event.preventDefault();
  submitFiles(field, files);
}
