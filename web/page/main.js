/** Starts the page, and lends Python the browser's plumbing as the module `host`. */

import { inJson } from "../runtime/json.js";
import { startPyScript } from "../runtime/pyscript.js";
import { bind } from "../shared/bind.js";
import { draw } from "../shared/draw.js";
import { FIELDS } from "../shared/fields.js";
import { pasteFile } from "../shared/files.js";
import { pressShortcut } from "../shared/keys.js";
import { newId, OpenCampaign } from "../shared/open-campaign.js";
import * as messages from "./messages.js";
import { part } from "./parts.js";
import * as players from "./players.js";
import * as screen from "./screen.js";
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

async function start() {
  part("retry").onclick = () => location.reload();
  addEventListener("error", ({ error }) => error?.pyodide_fatal_error && fail(error));
  addEventListener("pointerdown", screen.moveOn);
  addEventListener("change", screen.moveOn);
  addEventListener("keydown", (event) => {
    // A cell's refusal arrives while the next is being typed.
    if (!(/** @type {Element} */ (event.target).matches(FIELDS))) screen.moveOn();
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
    ...{ ...messages, ...screen, ...players, part, bind, draw, listShortcuts, toggleTheme },
    ...{ listenForUpdate, storage, newId, inJson, OpenCampaign, CampaignStore },
  };
  await startPyScript(host, (fraction) => part("loaded").setAttribute("value", String(fraction)));
  document.documentElement.dataset.ready = "";
}

applyTheme();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
if (players.isPlayersWindow) players.watch();
else start().catch(fail);
