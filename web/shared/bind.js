/** From the controls in Python's HTML to a host's callbacks, and from replies back to the user. */

import { ignoreRepeats } from "./clicks.js";
import { confirmed, copy, download, showDialog } from "./dialogs.js";
import { drafts } from "./drafts.js";
import { droppedSave, FIELDS, fieldsOf, oversized, readFile, readForm, stateOf } from "./fields.js";
import { drag, pasteFile } from "./files.js";
import { filter } from "./filter.js";
import { moveInGrid } from "./keys.js";
import {
  forgetDraft,
  forgetDraftsOf,
  noteTyping,
  purposeOf,
  reset,
  restoreDrafts,
  unsent,
} from "./typing.js";
import { offerUndo, withdrawOffer } from "./undo-offer.js";
import { sendFilesAhead } from "./uploads.js";

/** @import { SendReply } from "./protocol.js" */

/**
 * @typedef {import("./host.js").Fields} Fields
 * @typedef {import("./host.js").Host} Host
 */

const CONTROLS = "[data-command], [data-show], [data-host], [data-dialog], [data-save]";
const TYPING_PAUSE_MS = 200;

/** Controls whose work is not over. @type {WeakSet<HTMLElement>} */
const busy = new WeakSet();

/** @param {string | undefined} text @returns {Fields} */
const parse = (text) => JSON.parse(text || "{}");

/** @param {File} file */
const asItIs = async (file) => file;

/** Act on a reply, and on those of the commands that it asks for. Resolves to the last.
 * @param {Host} host @param {SendReply} first @returns {Promise<SendReply>} */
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
  if (reply.download) await download(reply.download);
  if (reply.go) await host.show(reply.go);
  if (reply.dialog) bind(showDialog(reply.dialog, host.words.cancel), host);
  else if (reply.refused) host.notify(reply.refused, true);
  if (reply.undo) bind(offerUndo(reply.undo), host);
  if (reply.notice) host.notify(reply.notice, false);
  return reply;
}

/** @param {Host} host @param {DOMStringMap} data a control's @param {Fields} fields @returns {Promise<SendReply>} */
async function request(host, data, fields) {
  const args = { ...parse(data.args), ...fields };
  if (data.command || data.host) withdrawOffer();
  if (data.command) return host.send(data.command, await sendFilesAhead(host, data.filesAhead, args));
  if (data.host) return (await host.host(data.host, args)) ?? {};
  if (data.show) return { go: /** @type {SendReply["go"]} */ ({ ...parse(data.show), ...fields }) };
  const { refused, html = "" } = await host.view(parse(data.dialog ?? data.save));
  if (refused) return { refused };
  return data.name ? { download: { name: data.name, type: "text/html", text: html } } : { dialog: html };
}

/** Work a control. Resolves to whether that went through.
 * @param {Host} host @param {HTMLElement} control @param {() => Fields | Promise<Fields>} [fields]
 * @param {DOMStringMap} [data] */
async function work(host, control, fields = () => ({}), data = { ...control.dataset }) {
  const label = (control.querySelector("button") ?? control).textContent.trim() || control.ariaLabel || "OK";
  if (data.confirm && !(await confirmed(data.confirm, label, host.words.cancel))) return false;
  const dialog = control.closest("dialog.foreboding-dialog");
  busy.add(control);
  control.ariaBusy = "true";
  try {
    const first = await request(host, data, await fields());
    if (dialog instanceof HTMLDialogElement && (first.dialog || !first.refused)) dialog.close();
    const reply = await follow(host, first);
    const done = !reply.refused && !reply.dialog;
    if (done && data.forget) forgetDraftsOf(data.forget);
    return done;
  } catch (error) {
    host.notify(error instanceof Error ? error.message : String(error), true);
    return false;
  } finally {
    busy.delete(control);
    control.ariaBusy = null;
  }
}

/** @param {Host} host @param {HTMLFormElement} form @param {HTMLButtonElement | null} button */
async function sendForm(host, form, button) {
  const read = host.takesFiles && !form.dataset.command ? asItIs : readFile;
  const save = form.querySelector("[data-save-file]") && (await droppedSave(form));
  if (save) {
    const file = await (host.takesFiles ? asItIs : readFile)(save.file);
    return work(host, form, () => ({ file }), { host: save.action });
  }
  const large = oversized(form);
  if (large) {
    const message = host.words.tooLarge.replace("{limit}", String(large.limit));
    host.notify(
      message.replace("{name}", () => large.name),
      true,
    );
    return false;
  }
  const pressed = button?.name ? { [button.name]: button.value } : {};
  const fields = async () => ({ ...(await readForm(form, read)), ...pressed });
  return work(host, button?.matches(CONTROLS) ? button : form, fields);
}

/** Send a form, and then clear what was sent. @param {Host} host @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button */
async function submit(host, form, button) {
  const auto = "auto" in form.dataset;
  if (busy.has(form) && !auto) return;
  const sent = fieldsOf(form)
    .filter((field) => !("keep" in field.dataset))
    .map((field) => ({ field, state: stateOf(field), purpose: purposeOf(field) }));
  const typist = drafts.typist();
  const done = await sendForm(host, form, button);
  for (const { field, state, purpose } of sent) {
    const same = field.isConnected && purposeOf(field) === purpose;
    if (same && stateOf(field) !== state && unsent.has(field)) continue; // typed in since
    if (done) forgetDraft(purpose, typist);
    if (!same) continue;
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
  /** @type {<K extends keyof HTMLElementEventMap>(type: K, act: (event: HTMLElementEventMap[K], target: HTMLInputElement) => void) => void} */
  const on = (type, act) =>
    root.addEventListener(type, (event) => act(event, /** @type {HTMLInputElement} */ (event.target)), {
      signal: bound.signal,
    });
  let pause = 0;
  ignoreRepeats(document);
  restoreDrafts(root);

  on("click", (event, target) => {
    const copier = target.closest("[data-copy]");
    if (copier instanceof HTMLElement) copy(copier);
    const control = target.closest(`:is(${CONTROLS}):not(form, [type=submit])`);
    if (!(control instanceof HTMLElement) || !root.contains(control) || target.matches(FIELDS)) return;
    event.preventDefault();
    // A key's commands wait their turn. An impatient click, or a host's own work, must not pile up.
    if (!busy.has(control) || (control.dataset.command && !event.detail)) work(host, control);
  });
  on("submit", (event, form) => {
    if (!(form instanceof HTMLFormElement)) return;
    if (!form.matches(CONTROLS) && !event.submitter?.matches(CONTROLS)) return;
    event.preventDefault();
    event.stopPropagation();
    submit(host, form, /** @type {HTMLButtonElement | null} */ (event.submitter));
  });
  on("input", (_event, field) => {
    noteTyping(field);
    if (field.dataset.filter) filter(root);
    if (field.type !== "search" || !field.form?.matches("[data-auto][data-show]")) return;
    clearTimeout(pause);
    pause = window.setTimeout(() => field.isConnected && field.form?.requestSubmit(), TYPING_PAUSE_MS);
  });
  on("change", (_event, field) => field.form?.matches("[data-auto]") && field.form.requestSubmit());
  // A draft that was put back raises no change.
  on("focusout", (_event, field) => {
    if (!field.matches("[data-auto] [data-draft]:not([aria-invalid])") || !unsent.has(field)) return;
    if (field.form && !busy.has(field.form) && document.activeElement !== field) field.form.requestSubmit();
  });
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
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    on(type, (event) => drag(root, event).catch((error) => host.notify(error.message, true)));
  }
  return () => bound.abort();
}
