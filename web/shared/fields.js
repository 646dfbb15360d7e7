/** Reading a form, and remembering what is typed into it but not yet sent. */

import { shrink } from "./pictures.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

export const FIELDS = "input, select, textarea";
const MAX_FILE_MB = 64;

/** @type {WeakSet<Field>} */
export const unsent = new WeakSet();

/** @param {Element} parent @returns {Field[]} */
export function fieldsOf(parent) {
  const all = parent instanceof HTMLFormElement ? parent.elements : parent.querySelectorAll(FIELDS);
  return /** @type {Field[]} */ ([...all].filter((element) => element.matches(FIELDS)));
}

/** @param {Field} field @returns {field is HTMLInputElement & {type: "checkbox" | "radio"}} */
export const isTick = (field) => field.type === "checkbox" || field.type === "radio";

/** @param {Field} field */
export const stateOf = (field) => (isTick(field) ? field.checked : field.value);

/** @param {Field} field @param {string | boolean} state */
export function setState(field, state) {
  if (stateOf(field) !== state) Object.assign(field, { [isTick(field) ? "checked" : "value"]: state });
}

/** Put a field back to what its markup says. @param {Field} field */
export function reset(field) {
  unsent.delete(field);
  field.ariaInvalid = null;
  if (field instanceof HTMLSelectElement) {
    for (const option of field.options) option.selected = option.defaultSelected;
  } else setState(field, isTick(field) ? field.defaultChecked : field.defaultValue);
}

/** @param {File} file @returns {Promise<{name: string, data: string}>} */
function readFile(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(reader.error);
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split("base64,")[1] ?? "" });
    reader.readAsDataURL(file);
  });
}

/** @param {Field} field */
const filesOf = (field) => (field instanceof HTMLInputElement ? [...(field.files ?? [])] : []);

/** The first chosen file that is over its field's limit. @param {HTMLFormElement} form */
export function oversized(form) {
  for (const field of fieldsOf(form)) {
    const limit = Number(field.dataset.maxMb ?? MAX_FILE_MB);
    const file = filesOf(field).find(({ size }) => size > limit * 2 ** 20);
    if (file) return { name: file.name, limit };
  }
}

/** @param {Field} field @param {boolean} inList @returns {unknown[]} */
function valuesOf(field, inList) {
  if (field.type === "file") return filesOf(field);
  if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map((option) => option.value);
  if (!isTick(field)) return [field.value];
  if (field.type === "checkbox" && !inList) return [field.checked];
  return field.checked ? [field.value] : [];
}

/** @param {HTMLFormElement} form @returns {Promise<Record<string, unknown>>} */
export async function readForm(form) {
  /** @type {Record<string, any>} */
  const args = {};
  const named = fieldsOf(form).filter((field) => field.name && !field.disabled);
  const read = named.map((field) => ({
    name: field.name,
    side: Number(field.dataset.shrink),
    values: valuesOf(field, field.name.endsWith("[]")),
  }));
  for (const { name, side, values } of read) {
    const key = name.replace(/\[\]$/, "");
    if (key !== name) args[key] ??= [];
    for (const raw of values) {
      const value = raw instanceof File ? await readFile(side ? await shrink(raw, side) : raw) : raw;
      if (key === name) args[key] = value;
      else args[key].push(value);
    }
  }
  return args;
}
