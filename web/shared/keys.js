/** Shortcuts, and moving about a grid of fields. */

import { FIELDS } from "./fields.js";
import { unsent } from "./typing.js";

const TYPING = "textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=file])";

/** Work the control whose `data-key` names this key. @param {Element} root @param {KeyboardEvent} event */
export function pressShortcut(root, event) {
  const target = /** @type {HTMLInputElement} */ (event.target);
  if (event.defaultPrevented || event.repeat || event.altKey || target.closest("dialog")) return;
  const held = event.ctrlKey || event.metaKey ? `mod+${event.shiftKey ? "shift+" : ""}` : "";
  // In a cell with nothing half typed, undo is the campaign's, as in a spreadsheet.
  if (target.closest(TYPING) && !(held && target.dataset.cell && !unsent.has(target))) return;
  const key = CSS.escape(held + event.key.toLowerCase());
  const control = root.querySelector(`[data-key~="${key}"]:not(:disabled)`);
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  if (control.matches(TYPING)) control.focus();
  else control.click();
}

/** @type {Record<string, [number, number]>} rows down, and cells across */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], Enter: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Whether an arrow has nowhere left to take the caret. @param {HTMLInputElement} cell @param {boolean} back */
function atEdge({ selectionStart: start, selectionEnd: end, value }, back) {
  if (typeof start !== "number" || (start === 0 && end === value.length)) return true;
  return start === end && start === (back ? 0 : value.length);
}

/** @param {Element} row */
const cellsOf = (row) => [...row.querySelectorAll("[data-cell]")];

/** @param {KeyboardEvent} event */
export function moveInGrid(event) {
  const cell = /** @type {HTMLInputElement} */ (event.target);
  const grid = cell.closest("[data-grid]");
  const step = STEPS[event.key];
  if (!grid || !step || !cell.matches(`[data-cell]:is(${FIELDS})`)) return;
  if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const [down, across] = step;
  if (down && cell.matches("select")) return;
  const needsEdge = across || (cell.matches("textarea") && event.key !== "Enter");
  if (needsEdge && !atEdge(cell, down + across < 0)) return;
  const rows = [...grid.querySelectorAll("tr, [data-row]")].map(cellsOf).filter((cells) => cells.length);
  const row = rows.findIndex((cells) => cells.includes(cell));
  const next = /** @type {HTMLInputElement} */ (rows[row + down]?.[(rows[row]?.indexOf(cell) ?? 0) + across]);
  event.preventDefault();
  if (!next && event.key === "Enter") cell.blur(); // which commits the last row's cell
  (next ?? cell).focus();
  next?.select?.();
}
