/** What surrounds the screen: messages, progress, the theme, paper and the list of shortcuts. */

import { showDialog } from "../ui/dialogs.js";
import { draw } from "../ui/draw.js";

const NOTICE_MS = 6000;
const CARD_HEAD_PX = 140;
const root = document.documentElement;

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} tag @param {string} textContent */
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

let fading = 0;

function hush() {
  clearTimeout(fading);
  part("toast").hidePopover();
  part("toast").replaceChildren();
}

/** The user has acted again. Phones print after `afterprint`, so the paper stays until now. */
export function moveOn() {
  hush();
  part("paper").replaceChildren();
}

/** A refusal stays until the user moves on; a notice fades. Over a modal dialog, only what is inside it is read out.
 * @param {string} text @param {boolean} refused */
export function notify(text, refused) {
  hush();
  const message = Object.assign(element("p", text), { role: refused ? "alert" : "status" });
  const dialog = document.querySelector("dialog[open]");
  if (dialog) {
    dialog.querySelector(".page-message")?.remove();
    message.className = "page-message";
    dialog.lastElementChild?.before(message);
    return;
  }
  part("toast").append(message);
  part("toast").showPopover();
  if (refused) return;
  announce(text);
  fading = window.setTimeout(hush, NOTICE_MS + 40 * text.length);
}

/** @param {string} text */
export function announce(text) {
  part("announcer").replaceChildren(element("p", text));
}

/** @param {number | null} fraction */
export function progress(fraction) {
  Object.assign(part("progress"), { hidden: fraction === null, value: fraction ?? 0 });
}

/** @returns {HTMLElement[]} newest first */
const cards = () =>
  [...part("screen").querySelectorAll("article")].filter((one) => one.matches(".foreboding-card"));

/** Read new cards out, and bring the first into sight. @param {HTMLElement[]} dealt */
function present(dealt) {
  const [first] = dealt;
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown should be read out
  announce(dealt.map((card) => card.innerText).join("\n"));
  const { top } = first.getBoundingClientRect();
  if (top < 0 || top > innerHeight - CARD_HEAD_PX) first.scrollIntoView({ block: "nearest" });
  if (document.activeElement !== document.body) return;
  first.tabIndex = -1; // the button that dealt it is gone
  first.focus({ preventScroll: true });
}

/** @param {string} html @param {boolean} afterCommand */
export function drawScreen(html, afterCommand) {
  const before = new Set(cards().map((card) => card.id));
  draw(part("screen"), html);
  // An undo lets an old card back in at the end.
  const now = cards();
  const lastKept = now.findLastIndex((card) => before.has(card.id));
  const dealt = now.slice(0, lastKept < 0 ? undefined : lastKept).filter((card) => !before.has(card.id));
  if (!afterCommand || !dealt.length) return;
  const dialog = document.querySelector("dialog[open]"); // nothing behind it can be heard or focused
  if (dialog) dialog.addEventListener("close", () => present(dealt));
  else setTimeout(present, 0, dealt);
}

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
  for (const id of ["screen", "announcer"]) part(id).replaceChildren();
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  scrollTo(0, 0);
}

/** @param {number} ms */
export const dated = (ms) =>
  new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The theme that was chosen here, or else the system's. */
export function applyTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = unlessBlocked(() => localStorage.getItem("foreboding-theme")) ?? system;
}

export function toggleTheme() {
  const theme = root.dataset.theme === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  unlessBlocked(() => localStorage.setItem("foreboding-theme", theme));
}

/** @template T @param {() => T} useStorage */
function unlessBlocked(useStorage) {
  try {
    return useStorage();
  } catch {
    return null;
  }
}

/** Print `html` alone. @param {string} html */
export async function print(html) {
  part("paper").innerHTML = html;
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  window.print();
}

/** @param {string} title @param {string} close */
export function listShortcuts(title, close) {
  const list = Object.assign(document.createElement("dl"), { className: "page-shortcuts" });
  const mod = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl";
  for (const control of document.querySelectorAll("[data-key]")) {
    const key = control.getAttribute("data-key")?.split(" ")[0]?.replace("mod", mod) ?? "";
    const name = control.ariaLabel || control.textContent.trim() || control.getAttribute("placeholder");
    const term = element("dt", "");
    term.append(
      element(
        "kbd",
        key.replace(/\b\w/g, (letter) => letter.toUpperCase()),
      ),
    );
    list.append(term, element("dd", name ?? ""));
  }
  showDialog(element("h2", title).outerHTML + list.outerHTML, close);
}
