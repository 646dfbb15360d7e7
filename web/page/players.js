/** The players' window: this page again, with no Python, no saves and no link to the window that opened it. */

import { drawScreen } from "./drawing.js";
import { part } from "./parts.js";
import { applyTheme } from "./theme.js";

const HASH = "#players=";
const GRID_SIZES = [1, 0.92, 0.85, 0.78, 0.72];

export const isPlayersWindow = location.hash.startsWith(HASH);

/** What the two windows say to each other: `html` from the GM's, `watching` from the players', and `who` to ask. */
const channel = new BroadcastChannel("foreboding-players");

/** @param {string} campaign */
export function openPlayersWindow(campaign) {
  window.open(new URL(HASH + campaign, location.href), "_blank", "noopener,popup,width=1280,height=800");
}

/** Windows that showed the campaign `was` now show this.
 * @param {string} was @param {string} campaign @param {string} html */
export const showPlayers = (was, campaign, html) => channel.postMessage({ was, campaign, html });

/** In the GM's window. @param {(campaign: string, still: boolean) => void} onWatching */
export function listenForPlayers(onWatching) {
  channel.onmessage = ({ data }) => data.watching && onWatching(data.watching, data.still);
  channel.postMessage({ who: true });
}

/** Nobody can scroll this window, so the grid's type shrinks until its last row shows. */
function fitGrid() {
  const last = [...part("screen").querySelectorAll(".fb-guard")].at(-1);
  for (const size of GRID_SIZES) {
    part("screen").style.setProperty("--fb-fit", String(size));
    if (!last || last.getBoundingClientRect().bottom + scrollY <= innerHeight) return;
  }
}

export function watch() {
  const watching = () => location.hash.slice(HASH.length);
  const answer = (still = true) => channel.postMessage({ watching: watching(), still });
  channel.onmessage = ({ data }) => {
    if (data.who) answer();
    if (data.was !== watching()) return;
    part("announcer").replaceChildren(); // it may hold a card that has since been retracted
    drawScreen(data.html, "ready" in document.documentElement.dataset);
    history.replaceState(null, "", HASH + data.campaign);
    document.documentElement.dataset.ready = "";
    fitGrid();
  };
  // One of several windows may be the one that closes, so the others then answer again.
  addEventListener("pagehide", () => {
    answer(false);
    channel.postMessage({ who: true });
  });
  addEventListener("resize", fitGrid);
  document.fonts.addEventListener("loadingdone", fitGrid);
  addEventListener("storage", applyTheme);
  document.title = "Foreboding: the players’ window";
  part("starting").textContent = "Waiting for the GM’s window…";
  answer();
}
