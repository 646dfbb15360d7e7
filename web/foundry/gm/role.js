/** A GM's client. Players never load it. */

import { run } from "../host.js";
import { refusal } from "../i18n.js";
import { isClaiming, referee, watchElection } from "../referee/election.js";
import { listenForChanges } from "../referee/gm-messages.js";
import { ask, listenForRequests } from "../referee/incoming.js";
import { showGMFaces } from "../referee/posts.js";
import { currentKey } from "../sealing/keys.js";
import { loadStyles } from "../window.js";
import { find } from "../world/actors.js";
import { spotInView } from "../world/scenes.js";
import { print } from "./print.js";
import { watchWorld } from "./reporting.js";
import { screen, sendAndRedraw, tokenScreen } from "./screens.js";
import { openSecrets, ACTIONS as SECRETS } from "./secrets-window.js";
import { watchSelection } from "./selecting.js";

/** @import { Placing, Role } from "../referee-protocol.js" */

/** @type {Record<string, import("./secrets-window.js").Action | undefined>} */
const ACTIONS = {
  secrets: openSecrets,
  export: SECRETS.export,
  restore: SECRETS.restore,
  print,
  async "place-tokens"(placing) {
    const spot = spotInView();
    if (!spot) return refusal("Refused.NoScene");
    return ask({ op: "place", placing: /** @type {Placing} */ (placing), spot });
  },
  async "open-sheet"({ uuid }) {
    const actor = await find(String(uuid));
    if (!(actor instanceof Actor)) return refusal("Refused.NoSheet");
    // Both generations of Foundry's windows take this form.
    await actor.sheet?.render(true);
    return {};
  },
  "check-world": async () => (await import("./check-world.js")).checkWorld(),
  async "bind-scene"({ region, bound = true }) {
    if (!canvas.scene) return refusal("Refused.NoScene");
    await run("bind-scene", { region, scene: canvas.scene.id, bound });
    return {};
  },
};

/** @type {Role} */
const gm = {
  async send(request) {
    if (currentKey()) return sendAndRedraw(request);
    await openSecrets();
    return refusal("Refused.Locked");
  },
  show({ token, ...place }) {
    if (!currentKey()) return openSecrets();
    if (place.screen !== "token") return screen.show(place);
    if (token) tokenScreen.token = String(token);
    return tokenScreen.show(place);
  },
  view: (place) => ask({ op: "view", place }),
  act: (name, args) => ACTIONS[name]?.(args),
};

/** A tab that isn't the referee has no Python, so it asks for the GM's side of the cards. */
async function fetchFaces() {
  if (currentKey() && !referee && !isClaiming()) showGMFaces((await ask({ op: "posts" })).posts ?? []);
}

async function joinElection() {
  await watchElection();
  Hooks.on("foreboding.setting", (key) => void (["keys", "referee"].includes(key) && fetchFaces()));
  if (currentKey()) fetchFaces();
  else openSecrets();
}

export function startGM() {
  loadStyles();
  listenForRequests();
  listenForChanges();
  watchWorld();
  watchSelection();
  joinElection();
  return gm;
}
