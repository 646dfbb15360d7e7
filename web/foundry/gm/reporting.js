/** What happens in the world, as commands. Every GM's tab hears a hook, but only the referee's reports it. */

import { submit } from "../host.js";
import { changesOwners } from "../player/fragments.js";
import { referee } from "../referee/election.js";
import { namesAreHidden } from "../settings.js";
import { listen } from "../socket.js";
import { forgetOwners, isSecret, playersActors } from "../world/actors.js";
import { followScene, followTime } from "../world/reading.js";
import { foesOn, playersScenes } from "../world/scenes.js";

const SHEET_PAUSE_MS = 500;
const TOKEN_PAUSE_MS = 50;
/** A click waits for at most this many tokens to be read. */
const TOKENS_AT_ONCE = 25;
const ON_NAMEPLATE = ["hidden", "name", "disposition", "actorId", "actorLink"];

/** @param {import("../referee-protocol.js").CommandRequest} request */
const report = async (request) => void (referee && (await submit(request)));

/** A function that runs a job, and once more afterwards if it is called meanwhile. @param {() => Promise<void>} job */
function coalesced(job) {
  let [running, wanted] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await job().catch(console.error);
    }
    running = false;
  };
}

/** Some systems advance the time every second, which matters only when it reaches another Turn. */
function watchTime() {
  const reportTime = coalesced(() => report(followTime()));
  Hooks.on("updateWorldTime", (now, delta) => {
    const seconds = referee?.turnSeconds; // unknown until it opens, when it catches up by itself
    if (seconds && Math.floor(now / seconds) !== Math.floor((now - delta) / seconds)) reportTime();
  });
  Hooks.on("foreboding.setting", (key) => void (key === "followTime" && reportTime()));
}

/** What is yet to be reported, by UUID, and whether it has been met. @type {Map<string, boolean>} */
const unreported = new Map();
/** The scenes whose tokens have been reported. @type {Scene.Implementation[]} */
let watched = [];

const reportTokens = foundry.utils.debounce(
  coalesced(async () => {
    while (unreported.size) {
      const batch = [...unreported].slice(0, TOKENS_AT_ONCE);
      const [seen, met] = [batch, batch.filter(([, was]) => was)].map((all) => all.map(([uuid]) => uuid));
      for (const [uuid] of batch) unreported.delete(uuid);
      await report({ command: "refresh-actors", seen, met });
    }
  }),
  TOKEN_PAUSE_MS,
);

/** @param {string} uuid @param {boolean} [met] */
function see(uuid, met = false) {
  if (!referee || !(met || namesAreHidden())) return;
  unreported.set(uuid, met || Boolean(unreported.get(uuid)));
  reportTokens();
}

/** @param {TokenDocument.Implementation} token */
const inSight = (token) => playersScenes().some((scene) => scene === token.parent) && !isSecret(token);

/** @param {TokenDocument.Implementation} token @param {boolean} [met] */
function seeToken(token, met) {
  if (inSight(token) && token.actor && !token.actor.hasPlayerOwner) see(token.uuid, met);
}

function seeFoes() {
  for (const { token, hidden } of foesOn(watched)) if (token && !hidden) see(token.uuid, !isSecret(token));
}

/** @param {boolean} [afresh] whether to report the scenes that were watched already, too */
function seeScenes(afresh = false) {
  const before = afresh ? [] : watched;
  watched = playersScenes();
  const fresh = watched.filter((scene) => !before.includes(scene));
  for (const token of fresh.flatMap((scene) => scene.tokens.contents)) seeToken(token);
  if (fresh.length) seeFoes();
}

/** An actor may speak or attack with a hidden token, or with none. @param {ChatMessage.Implementation} message */
function seeSpeaker({ speaker, whisper, author }) {
  const token = game.scenes.get(speaker.scene ?? "")?.tokens.get(speaker.token ?? "");
  const actor = token?.actor ?? game.actors.get(speaker.actor ?? "");
  const heard = !whisper.length || whisper.some((id) => !game.users.get(id ?? "")?.isGM);
  if (token && inSight(token)) return;
  if (author?.isGM && heard && actor && !actor.hasPlayerOwner) see((token ?? actor).uuid);
}

function watchTokens() {
  Hooks.on("foreboding.opened", () => seeScenes(true));
  Hooks.on("foreboding.setting", (key) => void (key === "hideNames" && seeScenes(true)));
  listen("viewing", () => setTimeout(seeScenes, SHEET_PAUSE_MS));
  Hooks.on("createToken", (token) => seeToken(token));
  Hooks.on("updateToken", (token, changed) => {
    if (ON_NAMEPLATE.some((field) => field in changed)) seeToken(token, changed.hidden === false);
  });
  Hooks.on("createCombatant", seeFoes);
  Hooks.on("updateCombatant", (_combatant, changed) => void ("hidden" in changed && seeFoes()));
  Hooks.on("updateCombat", (_combat, changed) => void (changed.round === 1 && seeFoes()));
  Hooks.on("createChatMessage", seeSpeaker);
}

function watchScenes() {
  /** @param {{active?: unknown}} scene */
  const moved = ({ active }) => {
    if (!active) return;
    report(followScene());
    seeScenes();
  };
  Hooks.on("createScene", moved);
  Hooks.on("updateScene", (_scene, changed) => moved(changed));
  Hooks.on("foreboding.setting", (key) => void (key === "followScenes" && report(followScene())));
}

function watchParty() {
  const refresh = foundry.utils.debounce(
    coalesced(() => report({ command: "refresh-actors" })),
    SHEET_PAUSE_MS,
  );
  const ownersChanged = () => {
    forgetOwners();
    refresh();
  };
  /** @param {Actor.Implementation | null} actor */
  const sheetChanged = (actor) => void (actor && playersActors().includes(actor) && refresh());
  Hooks.on("createUser", forgetOwners);
  Hooks.on(
    "updateUser",
    (_user, changed) => void (("character" in changed || "role" in changed) && ownersChanged()),
  );
  Hooks.on("createActor", (actor) => void (!actor.pack && actor.hasPlayerOwner && ownersChanged()));
  Hooks.on("updateActor", (actor, changed) => {
    if (!changesOwners(changed)) return sheetChanged(actor);
    ownersChanged();
    return seeScenes(true);
  });
  // In some systems a level is an item.
  for (const hook of /** @type {const} */ (["createItem", "updateItem", "deleteItem"])) {
    Hooks.on(hook, (/** @type {Item.Implementation} */ item) => sheetChanged(item.actor));
  }
  Hooks.on("deleteActor", (actor) => {
    forgetOwners();
    report({ command: "unlink-actor", args: { uuid: actor.uuid } });
  });
}

export function watchWorld() {
  watchTime();
  watchScenes();
  watchTokens();
  watchParty();
}
