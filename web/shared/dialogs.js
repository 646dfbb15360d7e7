/** Modal dialogs and downloads. */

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

/** @param {string} html @param {string} cancel the label of the button that closes it */
export const showDialog = (html, cancel) => show(open(html, [closer(cancel, "")]));

/** @param {string} question @param {string} yes @param {string} cancel @returns {Promise<boolean>} */
export function confirmed(question, yes, cancel) {
  const dialog = open("", [closer(yes, "yes"), Object.assign(closer(cancel, ""), { autofocus: true })]);
  dialog.prepend(Object.assign(document.createElement("p"), { textContent: question }));
  show(dialog);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

/** @param {{name: string, type: string, text: string}} file */
export function download({ name, type, text }) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
