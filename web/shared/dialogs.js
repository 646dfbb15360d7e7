/** Modal dialogs, downloads and the clipboard. */

import { blobOf } from "./bytes.js";

/** @param {string} label @param {string} value */
function closer(label, value) {
  return Object.assign(document.createElement("button"), { textContent: label, value });
}

/** @param {string} html @param {HTMLButtonElement[]} closers */
function open(html, closers) {
  const dialog = Object.assign(document.createElement("dialog"), { innerHTML: html });
  const footer = Object.assign(document.createElement("form"), { method: "dialog" });
  dialog.className = "foreboding foreboding-dialog";
  footer.append(...closers);
  dialog.append(footer);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  return dialog;
}

/** @param {HTMLDialogElement} dialog */
function show(dialog) {
  dialog.ariaLabel = dialog.querySelector("h1, h2, h3, legend, p")?.textContent ?? null;
  dialog.showModal();
  return dialog;
}

/** @param {string} html @param {string} cancel the label of the button that closes it, unless `data-close` gives one */
export function showDialog(html, cancel) {
  const button = closer(cancel, "");
  const dialog = open(html, [button]);
  button.textContent = dialog.querySelector("[data-close]")?.getAttribute("data-close") ?? cancel;
  return show(dialog);
}

/** @param {string} question @param {string} yes @param {string} cancel @returns {Promise<boolean>} */
export function confirmed(question, yes, cancel) {
  const dialog = open("", [closer(yes, "yes"), Object.assign(closer(cancel, ""), { autofocus: true })]);
  dialog.prepend(Object.assign(document.createElement("p"), { textContent: question }));
  show(dialog);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

/** @param {import("./protocol.js").Download | File} file */
export async function download(file) {
  const href = URL.createObjectURL(file instanceof File ? file : await blobOf(file.text, file.type));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copy the Markdown in a button's dialog. `data-copy` is what the button then says. @param {HTMLElement} button */
export function copy(button) {
  const text = button.closest("dialog")?.querySelector(".fb-markdown")?.textContent ?? "";
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  // `navigator.clipboard` is missing over plain http, and Safari copies only while something is selected.
  getSelection()?.selectAllChildren(button.closest("dialog")?.querySelector("h2") ?? button);
  addEventListener("copy", fill, true);
  if (document.execCommand("copy")) button.textContent = button.dataset.copy ?? "";
  removeEventListener("copy", fill, true);
  getSelection()?.removeAllRanges();
}
