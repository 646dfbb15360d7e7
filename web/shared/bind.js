/** From the controls in Python's HTML to a host's callbacks, and from replies back to the user. */

import { confirmed, download, showDialog } from "./dialogs.js";
import { filter } from "./draw.js";
import { FIELDS, fieldsOf, oversized, readForm, reset, stateOf, unsent } from "./fields.js";
import { drag, pasteFile } from "./files.js";
import { moveInGrid } from "./keys.js";

/**
 * @typedef {Record<string, any>} Json
 * @typedef {object} Host
 * @property {(command: string, args: Json) => Promise<Json>} send resolves to the reply, once the screen is redrawn
 * @property {(place: Json) => unknown} show
 * @property {(name: string, args: Json) => Promise<Json | void> | void} host may resolve to a reply
 * @property {(text: string, refused: boolean) => void} notify
 * @property {(fraction: number | null) => void} progress null when the work is over
 * @property {{cancel: string, tooLarge: string}} words `tooLarge` has the fields {name} and {limit}
 */

const CONTROLS = "[data-command], [data-show], [data-host]";
const TYPING_PAUSE_MS = 200;

/** @param {string | undefined} text @returns {Json} */
const parse = (text) => JSON.parse(text || "{}");

/** Act on a reply, and on those of the commands that it asks for. Resolves to the last.
 * @param {Host} host @param {Json} first @returns {Promise<Json>} */
export async function follow(host, first) {
  let reply = first;
  try {
    while (reply.again) {
      host.progress(reply.progress ?? 0);
      await new Promise((painted) => setTimeout(painted, 20));
      reply = await host.send(reply.again.command, reply.again.args);
    }
  } finally {
    if (first.again) host.progress(null);
  }
  if (reply.download) download(reply.download);
  if (reply.go) await host.show(reply.go);
  if (reply.dialog) bind(showDialog(reply.dialog, host.words.cancel), host);
  else if (reply.refused) host.notify(reply.refused, true);
  if (reply.notice) host.notify(reply.notice, false);
  return reply;
}

/** @param {Host} host @param {DOMStringMap} data a control's @param {Json} fields @returns {Promise<Json>} */
async function request(host, data, fields) {
  const args = { ...parse(data.args), ...fields };
  if (data.command) return host.send(data.command, args);
  if (data.host) return (await host.host(data.host, args)) ?? {};
  return { go: { ...parse(data.show), ...fields } };
}

/** Work a control. Resolves to whether that went through.
 * @param {Host} host @param {HTMLElement} control @param {() => Json | Promise<Json>} [fields]
 * @param {DOMStringMap} [data] */
async function work(host, control, fields = () => ({}), data = { ...control.dataset }) {
  const label = (control.querySelector("button") ?? control).textContent.trim() || control.ariaLabel || "OK";
  if (data.confirm && !(await confirmed(data.confirm, label, host.words.cancel))) return false;
  const dialog = control.closest("dialog.foreboding-dialog");
  control.ariaBusy = "true";
  try {
    const first = await request(host, data, await fields());
    if (dialog instanceof HTMLDialogElement && (first.dialog || !first.refused)) dialog.close();
    const reply = await follow(host, first);
    return !reply.refused && !reply.dialog;
  } catch (error) {
    host.notify(error instanceof Error ? error.message : String(error), true);
    return false;
  } finally {
    control.ariaBusy = null;
  }
}

/** @param {Host} host @param {HTMLFormElement} form @param {HTMLButtonElement | null} button */
async function submit(host, form, button) {
  const auto = "auto" in form.dataset;
  if (form.ariaBusy && !auto) return;
  const sent = fieldsOf(form).map((field) => ({ field, state: stateOf(field) }));
  const large = oversized(form);
  if (large) {
    const { tooLarge } = host.words;
    host.notify(
      tooLarge.replace("{limit}", String(large.limit)).replace("{name}", () => large.name),
      true,
    );
  }
  const pressed = button?.name ? { [button.name]: button.value } : {};
  const fields = async () => ({ ...(await readForm(form)), ...pressed });
  const done = !large && (await work(host, button?.matches(CONTROLS) ? button : form, fields));
  for (const { field, state } of sent) {
    if (stateOf(field) !== state) continue; // typed in since, or redrawn
    const worthKeeping =
      field.type !== "file" && !(auto && field.matches("select, [type=checkbox], [type=radio]"));
    if (done || !worthKeeping) reset(field);
    else if (auto && unsent.has(field)) field.ariaInvalid = "true"; // or it would look saved
  }
}

/** A block of cells, pasted into a grid, goes to Python whole. @param {Host} host @param {ClipboardEvent} event */
function pasteBlock(host, event) {
  const cell = /** @type {HTMLElement} */ (event.target);
  const command = cell.closest("[data-grid]")?.getAttribute("data-grid");
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!command || !cell.dataset.cell || !/[\t\n]/.test(text.replace(/\r?\n$/, ""))) return;
  event.preventDefault();
  reset(/** @type {HTMLInputElement} */ (cell));
  work(host, cell, () => ({ text }), { command, args: cell.dataset.cell });
}

/** Make every control under `root` work, now and after any redraw.
 * @param {HTMLElement} root @param {Host} host @returns {() => void} undoes the binding */
export function bind(root, host) {
  const bound = new AbortController();
  /** @type {<K extends keyof HTMLElementEventMap>(type: K, act: (event: HTMLElementEventMap[K], target: any) => void) => void} */
  const on = (type, act) => root.addEventListener(type, (e) => act(e, e.target), { signal: bound.signal });
  let pause = 0;

  on("click", (event, target) => {
    const control = target.closest(`:is(${CONTROLS}):not(form, [type=submit])`);
    if (!control || !root.contains(control) || target.matches(FIELDS)) return;
    event.preventDefault();
    // Commands wait their turn. What the host does by itself must not overlap.
    if (!(control.dataset.host && control.ariaBusy)) work(host, control);
  });
  on("submit", (event, form) => {
    if (!form.matches(CONTROLS) && !event.submitter?.matches(CONTROLS)) return;
    event.preventDefault();
    event.stopPropagation();
    submit(host, form, /** @type {HTMLButtonElement | null} */ (event.submitter));
  });
  on("input", (_event, field) => {
    unsent.add(field);
    field.ariaInvalid = null;
    if (field.dataset.filter) filter(root);
    if (field.type !== "search" || !field.form?.matches("[data-auto][data-show]")) return;
    clearTimeout(pause);
    pause = window.setTimeout(() => field.isConnected && field.form?.requestSubmit(), TYPING_PAUSE_MS);
  });
  on("change", (_event, field) => field.form?.matches("[data-auto]") && field.form.requestSubmit());
  on("keydown", (event, field) => {
    moveInGrid(event);
    if (event.key !== "Escape" || !unsent.has(field) || !field.form?.matches("[data-auto][data-command]"))
      return;
    event.stopPropagation(); // Foundry would close the window
    reset(field);
  });
  on("paste", (event) => {
    pasteBlock(host, event);
    pasteFile(root, event);
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) on(type, (e) => drag(root, e));
  return () => bound.abort();
}
