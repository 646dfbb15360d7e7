/** Starts the page, and lends Python the browser's plumbing as the module `host`. */

import { startPyScript } from "../runtime/pyscript.js";
import { bind } from "../ui/bind.js";
import { draw } from "../ui/draw.js";
import { FIELDS } from "../ui/fields.js";
import { pasteFile } from "../ui/files.js";
import { Keeper, newId } from "../ui/keeper.js";
import { pressShortcut } from "../ui/keys.js";
import * as chrome from "./chrome.js";
import * as players from "./players.js";
import * as storage from "./storage.js";
import { CampaignStore } from "./store.js";
import { listenForUpdate } from "./updates.js";

const { part } = chrome;

/** @param {unknown} error */
function fail(error) {
  delete document.documentElement.dataset.ready;
  part("cause").textContent = error instanceof Error ? error.message : String(error);
  part("starting").hidden = true;
  part("failure").hidden = false;
  part("retry").focus();
}

async function start() {
  part("retry").onclick = () => location.reload();
  addEventListener("error", ({ error }) => error?.pyodide_fatal_error && fail(error));
  addEventListener("pointerdown", chrome.moveOn);
  addEventListener("change", chrome.moveOn);
  addEventListener("keydown", (event) => {
    // A cell's refusal arrives while the next is being typed.
    if (!(/** @type {Element} */ (event.target).matches(FIELDS))) chrome.moveOn();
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
  const host = { ...chrome, ...players, listenForUpdate, storage, bind, draw, newId, Keeper, CampaignStore };
  await startPyScript(host, (fraction) => part("loaded").setAttribute("value", String(fraction)));
  document.documentElement.dataset.ready = "";
}

chrome.applyTheme();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", chrome.applyTheme);
if (players.isPlayersWindow) players.watch();
else start().catch(fail);
