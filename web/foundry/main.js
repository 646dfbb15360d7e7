/** The module's entry. A player loads only this and what it imports. */

import { api } from "./api.js";
import { registerChatCommands } from "./chat-commands.js";
import { act, gm } from "./host.js";
import { ID, say } from "./i18n.js";
import { keepKeys } from "./keyboard.js";
import { watchChat } from "./player/cards.js";
import { listenForAnswers } from "./player/requests.js";
import { registerSettings } from "./settings.js";
import { registerTools } from "./tools.js";

Hooks.once("init", () => {
  Object.assign(game.modules.get(ID), { api });
  registerSettings(act);
  registerTools();
  registerChatCommands();
  watchChat();
  keepKeys();
});

Hooks.once("ready", async () => {
  listenForAnswers();
  if (game.user.isGM) (await gm()).start();
  Hooks.callAll("foreboding.ready", api);
});

Hooks.once("diceSoNiceReady", (dice3d) => {
  const colors = { foreground: "#fff6e0", background: "#8c1d18", outline: "#3a0a08", edge: "#8c1d18" };
  dice3d.addColorset({ name: ID, description: say("DistinctDie"), category: "Foreboding", ...colors });
});
