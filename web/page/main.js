/** Starts the page, and lends Python the browser's plumbing as the module `host` (see browser.py). */

import { startPyScript } from "../runtime/pyscript.js";
import { bind } from "../shared/bind.js";
import { keepDraftsFor } from "../shared/drafts.js";
import { FIELDS } from "../shared/fields.js";
import { pasteFile } from "../shared/files.js";
import { pressShortcut } from "../shared/keys.js";
import { newId, OpenCampaign } from "../shared/open-campaign.js";
import * as drawing from "./drawing.js";
import { forgetLinkedFile, LinkedFile } from "./linked-file.js";
import { wholeView } from "./long-view.js";
import * as messages from "./messages.js";
import { part } from "./parts.js";
import * as players from "./players.js";
import { askingThrough } from "./python-calls.js";
import * as saveFiles from "./save-files.js";
import { listShortcuts } from "./shortcuts.js";
import * as storage from "./storage.js";
import { CampaignStore } from "./store.js";
import { applyTheme, toggleTheme } from "./theme.js";
import { listenForUpdate } from "./updates.js";

/** @param {unknown} error */
function fail(error) {
  delete document.documentElement.dataset.ready;
  part("cause").textContent = error instanceof Error ? error.message : String(error);
  part("starting").hidden = true;
  part("failure").hidden = false;
  part("retry").focus();
}

/** @param {Omit<import("../shared/host.js").Host, "notify" | "progress">} fromPython */
function bindControls(fromPython) {
  const host = { ...fromPython, takesFiles: true, notify: messages.notify, progress: messages.progress };
  for (const id of ["screen", "banners"]) bind(part(id), host);
}

async function start() {
  part("retry").onclick = () => location.reload();
  addEventListener("error", ({ error }) => error?.pyodide_fatal_error && fail(error));
  addEventListener("pointerdown", drawing.moveOn);
  addEventListener("change", drawing.moveOn);
  addEventListener("keydown", (event) => {
    // A cell's refusal arrives while the next is being typed.
    if (!(/** @type {Element} */ (event.target).matches(FIELDS))) drawing.moveOn();
    pressShortcut(document.body, event);
  });
  addEventListener("paste", (event) => pasteFile(part("screen"), event));
  // A file dropped beside a drop zone would otherwise replace the page.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      const taken = /** @type {Element} */ (event.target).matches("[type=file]");
      if (event.dataTransfer?.types.includes("Files") && !taken) event.preventDefault();
    });
  }
  const host = {
    ...{ ...messages, ...drawing, ...players, ...saveFiles, bindControls, keepDraftsFor, listShortcuts },
    ...{ toggleTheme, listenForUpdate, storage },
    ...{ newId, askingThrough, OpenCampaign, CampaignStore, LinkedFile, forgetLinkedFile, wholeView },
  };
  await startPyScript(host, (fraction) => part("loaded").setAttribute("value", String(fraction)));
  document.documentElement.dataset.ready = "";
}

applyTheme();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
if (players.isPlayersWindow) players.watch();
else start().catch(fail);
