/** Which tab referees. A world setting names it, so the server puts rival claims in one order for everyone. */

import { ID } from "../i18n.js";
import { emit, gmIds, listen, TAB } from "../socket.js";
import { currentKey, currentVault } from "../storage/vault.js";
import { announce } from "./gm-messages.js";
import { started } from "./python.js";
import { Referee } from "./referee.js";

const PING_MS = 2500;
const WATCH_MS = 15_000;

/** This tab's term, while it is the referee. @type {Referee | null} */
export let referee = null;
/** The compendium that the term is about. */
let pack = "";
let claims = 0;
/** @type {Promise<boolean> | null} */
let pinging = null;
let hearPong = () => {};

const holder = () => game.settings.get(ID, "referee");

/** Whether this tab has claimed to be the referee, and has yet to hear back. */
export const isClaiming = () => claims > 0;

function stepDown() {
  referee?.stepDown();
  referee = null;
}

/** Start or end this tab's term, as the settings now say. */
function startOrEndTerm() {
  const [vault, key] = [currentVault(), currentKey()];
  const elected = holder().tab === TAB && vault && key;
  if (!elected || vault.pack !== pack) stepDown();
  if (!elected || referee) return;
  pack = vault.pack;
  referee = new Referee(vault, key, announce);
}

export async function claim() {
  if (!currentKey()) return;
  claims += 1;
  started().catch(() => {}); // the term says why, when it opens the campaign
  try {
    await game.settings.set(ID, "referee", { user: game.user.id, tab: TAB, since: Date.now() });
  } finally {
    claims -= 1;
  }
}

/** Resolves to whether another tab is the referee and is alive. */
export function refereeAnswers() {
  if (!game.users.get(holder().user ?? "")?.active) return Promise.resolve(false);
  pinging ??= new Promise((resolve) => {
    hearPong = () => resolve(true);
    setTimeout(() => resolve(false), PING_MS);
    emit(gmIds(), { kind: "ping" });
  }).finally(() => {
    pinging = null;
  });
  return pinging;
}

/** Become the referee if the last one has gone. */
export async function fillVacancy() {
  const { since } = holder();
  const vacant = () => !referee && !isClaiming() && game.socket.connected && holder().since === since;
  if (currentKey() && vacant() && !(await refereeAnswers()) && vacant()) await claim();
}

/** A GM's newest tab takes over from their own older one, which a reload has usually closed. */
const stand = () => (holder().user === game.user.id && !referee ? claim() : fillVacancy());

/** @param {JournalEntry.Implementation} entry @param {{foreboding?: string} & object} options */
function noticeRival(entry, options) {
  if (entry.pack === pack && options.foreboding !== TAB) referee?.reopen();
}

/** Resolves once this tab knows whether it referees. */
export function watchElection() {
  listen("ping", (_message, sender) => sender.isGM && referee && emit([sender.id], { kind: "pong" }));
  listen("pong", (_message, sender) => sender.isGM && hearPong());
  Hooks.on("foreboding.setting", (key) => {
    if (key === "referee" || key === "vaults") startOrEndTerm();
    if (key === "vaults" || key === "keys") fillVacancy();
  });
  Hooks.on("userConnected", (user, connected) => void (user.isGM && !connected && fillVacancy()));
  Hooks.on("createJournalEntry", noticeRival);
  // A write that was under way when the line dropped is never answered, so the term ends with the line.
  game.socket.on("disconnect", stepDown);
  game.socket.on("connect", stand);
  setInterval(fillVacancy, WATCH_MS);
  return stand();
}
