/** The module's entry. A player loads only this and what it imports. */

import { keepDraftsFor } from "../shared/drafts.js";
import { api } from "./api.js";
import { registerChatCommands } from "./controls/chat-commands.js";
import { keepKeys } from "./controls/keyboard.js";
import { registerTools } from "./controls/tools.js";
import { act, setRole } from "./host.js";
import { ID, say } from "./i18n.js";
import { watchChat } from "./player/cards.js";
import { watchFragments } from "./player/fragments.js";
import { hideNames } from "./player/hidden-names.js";
import { listenForAnswers } from "./player/requests.js";
import { player } from "./player/role.js";
import { popOutWaitingCards } from "./player/waiting-cards.js";
import { answerChecks } from "./player/world-check.js";
import { registerSettings } from "./settings.js";

Hooks.once("init", () => {
  Object.assign(game.modules.get(ID), { api });
  registerSettings(act);
  registerTools();
  registerChatCommands();
  watchChat();
  watchFragments();
  popOutWaitingCards();
  keepKeys();
});

Hooks.once("setup", () => {
  keepDraftsFor(`${game.world.id}/${game.user.id}`);
  if (!game.user.isGM) hideNames();
});

Hooks.once("ready", async () => {
  listenForAnswers();
  if (!game.user.isGM) answerChecks();
  setRole(game.user.isGM ? (await import("./gm/role.js")).startGM() : player);
  Hooks.callAll("foreboding.ready", api);
});

Hooks.once("diceSoNiceReady", (dice3d) => {
  const colors = { foreground: "#fff6e0", background: "#8c1d18", outline: "#3a0a08", edge: "#8c1d18" };
  dice3d.addColorset({ name: ID, description: say("DistinctDie"), category: "Foreboding", ...colors });
});
