/** The token's window, opened by selecting a monster or from its HUD. */

import { show } from "../host.js";
import { ID, say } from "../i18n.js";
import { ask } from "../referee/incoming.js";
import { currentKey } from "../sealing/keys.js";
import { inFight } from "../world/scenes.js";
import { tokenScreen } from "./screens.js";

/** @param {Token.Implementation | null | undefined} token @returns {token is Token.Implementation} */
const isGMs = (token) => Boolean(token?.actor && !token.actor.hasPlayerOwner);

/** @param {Token.Implementation} token */
const showToken = (token) => show({ screen: "token", token: token.document.uuid });

function selected() {
  const [token, ...others] = canvas.tokens?.controlled ?? [];
  return others.length ? undefined : token;
}

/** Selecting several tokens fires once for each, so look when that is over. A chest opens nothing. */
const followSelection = foundry.utils.debounce(async () => {
  const token = selected();
  const wanted = tokenScreen.window.rendered || (game.settings.get(ID, "openOnSelect") && !inFight());
  if (!wanted || !currentKey() || !isGMs(token)) return;
  const { html } = await ask({
    op: "view",
    place: { screen: "token", if_monster: true },
    token: token.document.uuid,
  });
  if (!html || token !== selected()) return;
  tokenScreen.token = token.document.uuid;
  await tokenScreen.show({ screen: "token" }, html);
}, 50);

/** @param {{object?: Token.Implementation | null}} hud @param {HTMLElement} element */
function addHudButton({ object: token }, element) {
  if (!isGMs(token)) return;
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

export function watchSelection() {
  Hooks.on("controlToken", followSelection);
  Hooks.on("renderTokenHUD", addHudButton);
}
