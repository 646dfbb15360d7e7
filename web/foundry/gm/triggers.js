/** What happens in the world, as commands and windows. */

import { run, show } from "../host.js";
import { ID, say } from "../i18n.js";
import { referee } from "../referee/election.js";
import { currentKey } from "../storage/vault.js";
import { forgetOwners, party } from "./actors.js";
import { tokenScreen } from "./screens.js";

const SHEET_PAUSE_MS = 500;

/** Every GM's tab hears a hook. Only the referee's acts on it. @param {string} command @param {object} [args] */
const report = (command, args) => void (referee && run(command, args));

const refreshParty = foundry.utils.debounce(() => report("refresh-actors"), SHEET_PAUSE_MS);

function partyChanged() {
  forgetOwners();
  refreshParty();
}

/** @param {Token.Implementation | null | undefined} token @returns {token is Token.Implementation} */
function isMonster(token) {
  const actor = token?.document.baseActor ?? token?.actor;
  return Boolean(actor && !party().includes(actor));
}

/** @param {Token.Implementation} token */
const showToken = (token) => show({ screen: "token", token: token.document.uuid });

/** Selecting several tokens fires once for each, so look when that is over. */
const followSelection = foundry.utils.debounce(() => {
  const [token, ...others] = canvas.tokens?.controlled ?? [];
  const wanted =
    tokenScreen.window.rendered || (game.settings.get(ID, "openOnSelect") && !game.combat?.started);
  if (wanted && currentKey() && !others.length && isMonster(token)) showToken(token);
}, 50);

/** @param {{object?: Token.Implementation | null}} hud @param {HTMLElement} element */
function addHudButton({ object: token }, element) {
  if (!isMonster(token)) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "control-icon",
    ariaLabel: say("Windows.Token"),
    innerHTML: '<i class="fa-solid fa-eye" inert></i>',
    onclick: () => showToken(token),
  });
  button.dataset.tooltip = "FOREBODING.Windows.Token";
  element.querySelector(".col.left")?.append(button);
}

export function watchWorld() {
  Hooks.on("controlToken", followSelection);
  Hooks.on("renderTokenHUD", addHudButton);
  Hooks.on("updateWorldTime", (after, delta) => {
    if (delta <= 0 || !game.settings.get(ID, "followTime")) return;
    report("pass-time", { before: Math.floor(after - delta), after: Math.floor(after) });
  });
  Hooks.on("updateScene", (scene, changed) => {
    if (changed.active && game.settings.get(ID, "followScenes")) report("enter-scene", { scene: scene.id });
  });
  Hooks.on(
    "updateUser",
    (_user, changed) => void (("character" in changed || "role" in changed) && partyChanged()),
  );
  Hooks.on("createActor", (actor) => void (actor.hasPlayerOwner && partyChanged()));
  Hooks.on("createUser", forgetOwners);
  Hooks.on("updateActor", (actor, changed) => {
    // Foundry writes a replaced field as "==ownership".
    if (Object.keys(changed).some((field) => field.endsWith("ownership"))) partyChanged();
    else if (party().includes(actor)) refreshParty();
  });
  // In some systems a level is an item.
  for (const hook of /** @type {const} */ (["createItem", "updateItem", "deleteItem"])) {
    Hooks.on(hook, (/** @type {Item.Implementation} */ item) => {
      if (item.actor && party().includes(item.actor)) refreshParty();
    });
  }
  Hooks.on("deleteActor", (actor) => {
    forgetOwners();
    report("unlink-actor", { uuid: actor.uuid });
  });
}
