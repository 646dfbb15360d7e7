/** Drawing a screen or a sheet of paper, and where the focus goes. */

import { draw } from "../shared/draw.js";
import { withdrawOffer } from "../shared/undo-offer.js";
import { announce, hush } from "./messages.js";
import { part } from "./parts.js";

const CARD_HEAD_PX = 140;
const LONGEST_FRAME_MS = 50;
const CHOICES = ":scope > .fb-row:has(button)";

/** The user has acted again. Phones print after `afterprint`, so the paper stays until now. */
export function moveOn() {
  hush();
  part("paper").replaceChildren();
}

/** @returns {HTMLElement[]} newest first */
const cards = () =>
  [...part("screen").querySelectorAll("article")].filter((one) => one.matches(".foreboding-card"));

/** Read new cards out, and bring the first and its choices into sight. @param {HTMLElement[]} fresh */
function present(fresh) {
  const [first] = fresh;
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown should be read out
  announce(fresh.map((card) => card.innerText).join("\n"));
  const { top } = first.getBoundingClientRect();
  if (top < 0 || top > innerHeight - CARD_HEAD_PX) first.scrollIntoView({ block: "nearest" });
  first.querySelector(CHOICES)?.scrollIntoView({ block: "nearest" });
  if (document.activeElement !== document.body) return;
  first.tabIndex = -1; // the button that made it is gone
  first.focus({ preventScroll: true });
}

/** The ids of cards that are on the screen ahead of the rest of it. @type {Set<string>} */
const early = new Set();

/** Put a command's cards on Play, which is quicker than drawing all of it. Resolves once they are painted.
 * @param {string} html */
export async function drawNewCards(html) {
  const newest = part("screen").querySelector(".fb-play-cards > [id^=fb-group-]");
  const [group] = document.createRange().createContextualFragment(html).children;
  if (!newest || !group || document.hidden || document.getElementById(group.id)) return;
  for (const card of group.children) early.add(card.id);
  newest.before(group);
  await new Promise((painted) => {
    requestAnimationFrame(() => setTimeout(painted));
    setTimeout(painted, LONGEST_FRAME_MS);
  });
}

/** @param {string} html @param {boolean} afterCommand */
export function drawScreen(html, afterCommand) {
  const before = new Set(cards().flatMap(({ id }) => (early.has(id) ? [] : id)));
  if (afterCommand) early.clear();
  draw(part("screen"), html);
  // An undo lets an old card back in at the end.
  const now = cards();
  const lastKept = now.findLastIndex((card) => before.has(card.id));
  const fresh = now.slice(0, lastKept < 0 ? undefined : lastKept).filter((card) => !before.has(card.id));
  if (!afterCommand || !fresh.length) return;
  const dialog = document.querySelector("dialog[open]"); // nothing behind it can be heard or focused
  if (dialog) dialog.addEventListener("close", () => present(fresh));
  else setTimeout(present, 0, fresh);
}

/** @param {string} html */
export const drawBanners = (html) => draw(part("banners"), html);

/** On a new screen: start from the top, and from its title if the focus is lost. */
export function arrive() {
  scrollTo(0, 0);
  const title = part("screen").querySelector("h1");
  if (!title || document.activeElement?.closest("nav")) return;
  title.tabIndex = -1;
  title.focus({ preventScroll: true });
}

/** Leave nothing of one viewer's for the next. */
export function wipe() {
  moveOn();
  withdrawOffer();
  for (const id of ["screen", "announcer"]) part(id).replaceChildren();
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  scrollTo(0, 0);
}

/** Print a view alone. @param {import("../shared/protocol.js").ViewReply} reply */
export async function print({ html, ...reply }) {
  if (!html) return reply;
  part("paper").innerHTML = html;
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  window.print();
  return reply;
}
