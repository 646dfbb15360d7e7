/** Which tab referees. A world setting names it, so the server puts rival claims in one order for everyone. */

import { ID } from "../i18n.js";
import { changesOwners } from "../player/fragments.js";
import { currentKey, currentVault } from "../sealing/keys.js";
import { emit, gmIds, listen, TAB } from "../socket.js";
import { Candidate } from "./candidate.js";
import { announce } from "./gm-messages.js";
import { watchForLoss } from "./publish.js";
import { started } from "./python.js";
import { Referee } from "./referee.js";

const WATCH_MS = 15_000;

/** This tab's term, while it is the referee. @type {Referee | null} */
export let referee = null;

export const election = new Candidate({
  self: () => ({ user: game.user.id, tab: TAB }),
  holder: () => game.settings.get(ID, "referee"),
  claim(holder) {
    started().catch(() => {}); // the term says why, when it opens the campaign
    return game.settings.set(ID, "referee", holder);
  },
  campaign: () => currentKey() && currentVault()?.pack,
  isOnline: (user) => Boolean(game.users.get(user)?.active),
  isConnected: () => game.socket.connected,
  ping: () => emit(gmIds(), { kind: "ping" }),
  beginTerm() {
    const [vault, key] = [currentVault(), currentKey()];
    if (vault && key) referee = new Referee(vault, key, announce);
  },
  endTerm() {
    referee?.stepDown();
    referee = null;
  },
});

export const isClaiming = () => election.isClaiming;
export const refereeAnswers = () => election.refereeAnswers();

/** @param {JournalEntry.Implementation} entry @param {{foreboding?: string} & object} options */
function noticeRival(entry, options) {
  if (entry.pack === currentVault()?.pack && options.foreboding !== TAB) referee?.reopen();
}

function watchOwners() {
  const reseal = () => referee?.reseal();
  Hooks.on("updateActor", (_actor, changed) => void (changesOwners(changed) && reseal()));
  Hooks.on("updateUser", (_user, changed) => void ("role" in changed && reseal()));
  Hooks.on("createUser", reseal);
}

/** Resolves once this tab knows whether it referees. */
export function watchElection() {
  listen("ping", (_message, sender) => sender.isGM && referee && emit([sender.id], { kind: "pong" }));
  listen("pong", (_message, sender) => sender.isGM && election.hearPong());
  Hooks.on("foreboding.setting", (key) => {
    if (key === "referee" || key === "vaults") election.follow();
    if (key === "vaults" || key === "keys") election.fillVacancy();
  });
  Hooks.on("userConnected", (user, connected) => void (user.isGM && !connected && election.fillVacancy()));
  Hooks.on("createJournalEntry", noticeRival);
  watchOwners();
  watchForLoss(foundry.utils.debounce(() => referee?.republish(), 50));
  // A write that was under way when the line dropped is never answered, so the term ends with the line.
  game.socket.on("disconnect", () => election.stepDown());
  game.socket.on("connect", () => election.stand());
  setInterval(() => election.fillVacancy(), WATCH_MS);
  return election.stand();
}
