/** Cards in the chat log. */

import { bind } from "../../shared/bind.js";
import { fieldsOf } from "../../shared/fields.js";
import { purposeOf, restoreDrafts } from "../../shared/typing.js";
import { makeHost } from "../host.js";
import { ID } from "../i18n.js";
import { openSealed } from "../sealing/keys.js";

const NEAR_END_PX = 10;

/** Any player can write a message with our flag, so only a GM's counts.
 * @param {ChatMessage.Implementation} message */
export const cardOf = (message) => (message.author?.isGM ? message.flags[ID]?.card : undefined);

/** Where each message is drawn: the log, a pop-out, a notification.
 * @type {WeakMap<ChatMessage.Implementation, WeakRef<HTMLElement>[]>} */
const drawn = new WeakMap();

/** Cards as the GM sees them. They are kept in memory only. @type {Map<string, string>} */
export const gmFaces = new Map();

/** @param {ChatMessage.Implementation} message */
export const placesOf = (message) => (drawn.get(message) ?? []).flatMap((place) => place.deref() ?? []);

/** @param {HTMLElement} root */
function removeOthersControls(root) {
  for (const control of root.querySelectorAll("[data-for]")) {
    if (!game.actors.get(control.getAttribute("data-for") ?? "")?.isOwner) control.remove();
  }
}

/** Foundry replaces a message's element when the message changes. `bind` keeps what was typed; this keeps the
 * caret. @param {HTMLElement[]} before @param {HTMLElement} place */
function keepCaret(before, place) {
  const old = document.activeElement;
  if (!(old instanceof HTMLInputElement) || !before.some((each) => each.contains(old))) return;
  const field = fieldsOf(place).find((each) => purposeOf(each) === purposeOf(old));
  requestAnimationFrame(() => {
    if (old.isConnected || document.activeElement !== document.body || !(field instanceof HTMLInputElement))
      return;
    field.focus({ preventScroll: true });
    field.setSelectionRange(old.selectionStart, old.selectionEnd);
  });
}

/** Private cards as they were last opened.
 * @type {WeakMap<ChatMessage.Implementation, {sealed: string, html: string}>} */
const opened = new WeakMap();

/** The log that a card is in, if the user is at its end, where it should stay as the card grows.
 * @param {HTMLElement | null} node @returns {HTMLElement | null} */
function scrolledToEnd(node) {
  if (!node) return null;
  const scrolls = /auto|scroll/.test(getComputedStyle(node).overflowY);
  if (!scrolls) return scrolledToEnd(node.parentElement);
  return node.scrollHeight - node.scrollTop - node.clientHeight < NEAR_END_PX ? node : null;
}

/** Draw a card wherever its message is shown. @param {ChatMessage.Implementation} message @param {string} html */
export async function drawCard(message, html) {
  // Drawing over a card keeps what is typed in it. A player's start has only placeholders, and goes without.
  const overCard = placesOf(message).some((place) => place.querySelector(".foreboding-card"));
  const morph = overCard ? await import("../../shared/draw.js") : undefined;
  for (const place of placesOf(message)) {
    const log = scrolledToEnd(place);
    if (morph) morph.draw(place, html);
    else place.innerHTML = html;
    if (!game.user.isGM) removeOthersControls(place);
    restoreDrafts(place);
    log?.scrollTo({ top: log.scrollHeight, behavior: "instant" });
    Hooks.callAll("foreboding.drawn", message, place);
  }
}

/** @param {ChatMessage.Implementation} message */
async function openCard(message) {
  const { card = "", lock, sealed } = message.flags[ID] ?? {};
  if (!sealed || gmFaces.has(card) || opened.get(message)?.sealed === sealed) return;
  const body = await openSealed(/** @type {Sealed<CardBody>} */ ({ lock, sealed }));
  if (!body || message.flags[ID]?.sealed !== sealed) return;
  opened.set(message, { sealed, html: body.html });
  if (!gmFaces.has(card)) drawCard(message, body.html);
}

export function watchChat() {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const card = cardOf(message);
    const content = element.querySelector(".message-content");
    if (!card || !message.isContentVisible || !content) return;
    const place = /** @type {HTMLElement} */ (content);
    const face = gmFaces.get(card) ?? opened.get(message)?.html;
    if (face) place.innerHTML = face;
    if (!game.user.isGM) removeOthersControls(place);
    keepCaret(placesOf(message), place);
    drawn.set(
      message,
      [...placesOf(message), place].map((each) => new WeakRef(each)),
    );
    bind(place, makeHost());
    Hooks.callAll("foreboding.drawn", message, place);
    openCard(message);
  });
  Hooks.on("createChatMessage", (message) => {
    if (cardOf(message) && message.isContentVisible) Hooks.callAll("foreboding.card", message);
  });
  Hooks.on("foreboding.setting", (key) => {
    if (key === "keys") for (const message of game.messages) if (drawn.has(message)) openCard(message);
  });
}
