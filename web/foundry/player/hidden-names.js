/** On a player's screen, nameplates, the tracker and the chat call each token what the referee has published
 * for their characters. No document is changed. */

import { ID, say } from "../i18n.js";
import { namesAreHidden } from "../settings.js";
import { emit, gmIds } from "../socket.js";
import { pairsOf } from "./fragments.js";
import { relabel, replacer } from "./relabel.js";

const NUMBER = /(?: \(\d+\)| \d+)$/;
/** How game systems mark a card's targets. */
const TARGETS = "[data-uuid], [data-target-uuid]";

/** By UUID. @type {Map<string, string> | undefined} */
let published;

/** @typedef {{uuid?: string, token?: TokenDocument.Implementation | null, actor?: Actor.Implementation | null}} Bearer */

/** What to call a token, or an actor with none. Until the referee has said, a stranger is unknown.
 * @param {Bearer} bearer @returns {string | undefined} undefined to leave it alone */
function labelOf({ token, uuid = token?.uuid, actor = token?.baseActor }) {
  if (!namesAreHidden() || (token?.actor ?? actor)?.hasPlayerOwner) return undefined;
  published ??= pairsOf("names");
  const label = published.get(uuid ?? "");
  if (label !== undefined || !actor) return label;
  const friendly = (token ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  // Another token of its actor may be known for what this one is disguised as, or the reverse.
  return (token ? undefined : published.get(actor.uuid)) ?? (friendly ? undefined : say("Unknown"));
}

/** @param {Bearer} bearer @param {string | null} [alias] what a message or the tracker calls it */
function replacerFor(bearer, alias) {
  const { token, actor = token?.baseActor } = bearer;
  const [label, shown] = [labelOf(bearer), token?.name ?? alias ?? ""];
  // A linked token that keeps its name may still be a cover for its actor's.
  if (label === undefined || (label === shown && !(token ?? actor?.prototypeToken)?.actorLink))
    return replacer([]);
  const kinds = [shown, token?.actor?.name, actor?.name, actor?.prototypeToken.name];
  return replacer([
    [shown, label],
    [alias ?? "", label],
    ...kinds.map((name) => /** @type {[string, string]} */ ([unnumbered(name ?? ""), unnumbered(label)])),
  ]);
}

/** @param {string} name */
const unnumbered = (name) => name.replace(NUMBER, "");

/** @param {string | null | undefined} scene @param {string | null | undefined} id @returns {Bearer} */
const tokenAt = (scene, id) =>
  scene && id ? { uuid: `Scene.${scene}.Token.${id}`, token: game.scenes.get(scene)?.tokens.get(id) } : {};

/** @param {ChatMessage.Implementation} message @param {Element} element */
function labelMessage({ speaker }, element) {
  const bearer = { ...tokenAt(speaker.scene, speaker.token), actor: game.actors.get(speaker.actor ?? "") };
  if (bearer.uuid || bearer.actor) relabel(element, replacerFor(bearer, speaker.alias));
  for (const target of /** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll(TARGETS))) {
    const uuid = target.dataset.targetUuid ?? target.dataset.uuid ?? "";
    const [, scene, id] = /^Scene\.(\w+)\.Token\.(\w+)/.exec(uuid) ?? [];
    const linked = canvas.scene?.tokens.find((token) => token.actorLink && `Actor.${token.actorId}` === uuid);
    const actor = game.actors.get(/Actor\.(\w+)$/.exec(target.dataset.actorUuid ?? uuid)?.[1] ?? "");
    if (id || linked)
      relabel(target, replacerFor({ actor, ...(id ? tokenAt(scene, id) : { token: linked }) }));
  }
}

/** @param {Element} root */
function labelTracker(root) {
  const rows = [...root.querySelectorAll("[data-combatant-id]")].flatMap((row) => {
    const id = row.getAttribute("data-combatant-id") ?? "";
    const combatant = game.combats.find((combat) => combat.combatants.has(id))?.combatants.get(id);
    if (!combatant) return [];
    const bearer = {
      ...tokenAt(combatant.sceneId, combatant.tokenId),
      actor: game.actors.get(combatant.actorId ?? ""),
    };
    return [{ row, replace: replacerFor(bearer, combatant.name) }];
  });
  for (const { row, replace } of rows.toReversed()) {
    const group = row.parentElement?.closest(".combatant");
    if (group) relabel(group, replace);
  }
  for (const { row, replace } of rows) relabel(row, replace);
}

function labelAgain() {
  published = undefined;
  for (const token of canvas.tokens?.placeables ?? []) token.renderFlags.set({ refreshNameplate: true });
  labelTracker(document.body);
  for (const element of document.querySelectorAll("[data-message-id]")) {
    const message = game.messages.get(element.getAttribute("data-message-id") ?? "");
    if (message && !message.flags[ID]) labelMessage(message, element);
  }
}

/** Systems go on drawing after the render hooks. An observer answers before the browser paints.
 * @param {Element} element @param {() => void} label */
function keepLabelled(element, label) {
  label();
  if (observed.has(element)) return;
  observed.add(element);
  new MutationObserver(label).observe(element, { childList: true, subtree: true });
}

/** @type {WeakSet<Element>} */
const observed = new WeakSet();

/** How many nameplates have a label, and how many of those show something else. */
export function checkNameplates() {
  const labelled = (canvas.tokens?.placeables ?? []).flatMap(({ document: token, nameplate }) => {
    const label = token.hidden ? undefined : labelOf({ token });
    return label === undefined ? [] : [nameplate?.text === label];
  });
  return { nameplates: labelled.length, wrong: labelled.filter((right) => !right).length };
}

export function hideNames() {
  Hooks.on("refreshToken", ({ document: token, nameplate }) => {
    const label = labelOf({ token });
    if (label !== undefined && nameplate) nameplate.text = label;
  });
  Hooks.on("renderCombatTracker", (_tracker, element) => keepLabelled(element, () => labelTracker(element)));
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (!message.flags[ID]) keepLabelled(element, () => labelMessage(message, element));
  });
  Hooks.on("canvasReady", () => void (canvas.scene?.active || emit(gmIds(), { kind: "viewing" })));
  Hooks.on("foreboding.published", labelAgain);
}
