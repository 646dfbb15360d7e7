/** Dropping and pasting onto a form that has a file field. */

import { FIELDS } from "./fields.js";

const MAX_FILES = 2000;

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

/** Hidden files and folders are left out. @param {{name: string}} inside */
const isWanted = ({ name }) => !name.startsWith(".");

/** Every file in a dropped folder, named by its path.
 * @param {FileSystemHandle} handle @returns {AsyncGenerator<File>} */
async function* filesInHandle(handle, path = handle.name) {
  if (handle instanceof FileSystemFileHandle) yield new File([await handle.getFile()], path);
  else if (handle instanceof FileSystemDirectoryHandle) {
    for await (const inside of handle.values()) {
      if (isWanted(inside)) yield* filesInHandle(inside, `${path}/${inside.name}`);
    }
  }
}

/** The same, in browsers that give no handles. Chromium can't read entries in a page that was opened from disk.
 * @param {FileSystemEntry} entry @returns {AsyncGenerator<File>} */
async function* filesInEntry(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((done, fail) =>
      /** @type {FileSystemFileEntry} */ (entry).file(done, fail),
    );
    yield new File([file], entry.fullPath.slice(1));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (!some.length) return;
    for (const inside of some.filter(isWanted)) yield* filesInEntry(inside);
  }
}

/** @param {DataTransferItem & {getAsFileSystemHandle?: () => Promise<FileSystemHandle>}} item */
async function filesIn(item) {
  // Over plain http Chromium has the method, and crashes the tab if it is called.
  if (isSecureContext && item.getAsFileSystemHandle) return filesInHandle(await item.getAsFileSystemHandle());
  return filesInEntry(/** @type {FileSystemEntry} */ (item.webkitGetAsEntry()));
}

/** It stops one past the field's limit, which is enough for Python to refuse them.
 * @param {HTMLInputElement} field @param {DataTransfer} dropped */
async function droppedFiles(field, dropped) {
  const items = [...dropped.items].filter((item) => item.kind === "file");
  if (!items.some((item) => item.webkitGetAsEntry()?.isDirectory)) return [...dropped.files];
  const files = [];
  for (const inside of await Promise.all(items.map(filesIn))) {
    for await (const file of inside) {
      if (files.push(file) > Number(field.dataset.maxFiles ?? MAX_FILES)) return files;
    }
  }
  return files.sort((one, other) => one.name.localeCompare(other.name));
}

/** @param {Element} root @param {DragEvent} event */
export async function drag(root, event) {
  const field = fileField(root, event.target);
  if (!field || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  field.form?.toggleAttribute("data-dragging", event.type === "dragover");
  if (event.type === "drop") submitFiles(field, await droppedFiles(field, event.dataTransfer));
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
