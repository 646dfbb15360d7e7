/** The GM's half of the module. */

import { run } from "../host.js";
import { refusal } from "../i18n.js";
import { isClaiming, referee, watchSeat } from "../referee/election.js";
import { listenForNews } from "../referee/gm-messages.js";
import { ask, openDesk } from "../referee/incoming.js";
import { showGMFaces } from "../referee/posts.js";
import { openSecrets, ACTIONS as SECRETS } from "../storage/key-window.js";
import { currentKey } from "../storage/vault.js";
import { loadStyles } from "../window.js";
import { placeTokens } from "./placing.js";
import { print } from "./print.js";
import { screen, sendAndRedraw, tokenScreen } from "./screens.js";
import { watchWorld } from "./triggers.js";

/** @typedef {import("../../shared/bind.js").Json} Json */

/** @param {Json} request */
export async function send(request) {
  if (currentKey()) return sendAndRedraw(request);
  await openSecrets();
  return refusal("Refused.Locked");
}

/** @param {Json} place */
export function show({ token, ...place }) {
  if (!currentKey()) return openSecrets();
  if (place.screen !== "token") return screen.show(place);
  tokenScreen.token = token ?? tokenScreen.token;
  return tokenScreen.show(place);
}

/** @type {Record<string, ((args: Json) => Promise<Json | void> | void) | undefined>} */
const ACTIONS = {
  secrets: openSecrets,
  export: SECRETS.export,
  restore: SECRETS.restore,
  print,
  "place-tokens": placeTokens,
  "check-world": async () => (await import("./check-world.js")).checkWorld(),
  async "bind-scene"({ region, bound = true }) {
    if (!canvas.scene) return refusal("Refused.NoScene");
    await run("bind-scene", { region, scene: canvas.scene.id, bound });
    return {};
  },
};

/** @param {string} name @param {Json} args */
export const act = (name, args) => ACTIONS[name]?.(args);

/** A tab that isn't the referee has no Python, so it asks for the GM's side of the cards. */
async function fetchFaces() {
  if (currentKey() && !referee && !isClaiming()) showGMFaces((await ask({ op: "posts" })).posts ?? []);
}

export async function start() {
  loadStyles();
  openDesk();
  listenForNews();
  watchWorld();
  await watchSeat();
  Hooks.on("foreboding.setting", (key) => void (["keys", "referee"].includes(key) && fetchFaces()));
  if (currentKey()) fetchFaces();
  else openSecrets();
}
