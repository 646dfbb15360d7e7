/** Reading a form. */

import { base64Of } from "./bytes.js";
import { shrink } from "./pictures.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

export const FIELDS = "input, select, textarea";
const MAX_FILE_MB = 64;
const SAVE_FILE_START = /^\s*\{\s*"format"\s*:\s*"foreboding-campaign"/;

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

/** Whether it has been changed since it was drawn. @param {Field} field */
export function differsFromMarkup(field) {
  if (field instanceof HTMLSelectElement) {
    return (
      field.multiple ||
      field.selectedIndex !==
        Math.max(
          0,
          [...field.options].findLastIndex((one) => one.defaultSelected),
        )
    );
  }
  return stateOf(field) !== (isTick(field) ? field.defaultChecked : field.defaultValue);
}

/** A file as a command takes it. @param {File} file @returns {Promise<{name: string, data: string} | File>} */
export const readFile = async (file) => ({
  name: file.webkitRelativePath || file.name,
  data: await base64Of(file),
});

/** @param {Field} field */
const filesOf = (field) => (field instanceof HTMLInputElement ? [...(field.files ?? [])] : []);

/** A save file among other kinds, and the host's action that opens it. @param {HTMLFormElement} form */
export async function droppedSave(form) {
  for (const field of fieldsOf(form)) {
    const [file, ...others] = filesOf(field);
    const action = field.dataset.saveFile;
    if (!action || !file || others.length) continue;
    if (SAVE_FILE_START.test(await file.slice(0, 200).text())) return { file, action };
  }
}

/** The first chosen files that are together over their field's limit. @param {HTMLFormElement} form */
export function oversized(form) {
  for (const field of fieldsOf(form)) {
    const limit = Number(field.dataset.maxMb ?? MAX_FILE_MB);
    const files = filesOf(field).sort((one, other) => other.size - one.size);
    const name = files.length > 1 ? `${files[0]?.name} + ${files.length - 1}` : (files[0]?.name ?? "");
    if (files.reduce((sum, { size }) => sum + size, 0) > limit * 2 ** 20) return { name, limit };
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

/** @param {HTMLFormElement} form @returns {Promise<import("./host.js").Fields>} */
export async function readForm(form, readOne = readFile) {
  /** @type {import("./host.js").Fields} */
  const args = {};
  const named = fieldsOf(form).filter((field) => field.name && !field.disabled);
  const read = named.map((field) => ({
    name: field.name,
    side: Number(field.dataset.shrink),
    values: valuesOf(field, field.name.endsWith("[]")),
  }));
  for (const { name, side, values } of read) {
    const key = name.replace(/\[\]$/, "");
    const list = /** @type {unknown[]} */ (key === name ? [] : (args[key] ?? []));
    if (key !== name) args[key] = list;
    for (const raw of values) {
      const value = raw instanceof File ? await readOne(side ? await shrink(raw, side) : raw) : raw;
      if (key === name) args[key] = value;
      else list.push(value);
    }
  }
  return args;
}
