/** `/foreboding`, or `/fb`, in the chat box. */

import { api } from "../api.js";
import { ID, notify, say } from "../i18n.js";

const PATTERN = /^\/(?:foreboding|fb)(?:\s+(.*))?$/is;

/** @type {Record<string, (rest?: string) => unknown>} */
export const COMMANDS = {
  screen: () => api.openScreen(),
  lore: () => api.recallLore(),
  encounter: api.rollEncounter,
  guard: api.callGuard,
  turn: (turns) => api.passTurn(turns),
  undo: api.undo,
  redo: api.redo,
  guide: api.openGuide,
  grid: api.openGrid,
};

/** @param {string | undefined} line what follows the command @returns {false} so that no message is made */
function obey(line) {
  const [word, rest] = (line?.trim().toLowerCase() || "screen").split(/\s+/);
  if (word && Object.hasOwn(COMMANDS, word)) COMMANDS[word]?.(rest);
  else notify(say("Refused.ChatCommand", { words: Object.keys(COMMANDS).join(", ") }), true);
  return false;
}

export function registerChatCommands() {
  if (game.release.generation >= 14) {
    const { CHAT_COMMANDS } = /** @type {V14.ChatLog} */ (
      /** @type {unknown} */ (foundry.applications.sidebar.tabs.ChatLog)
    );
    CHAT_COMMANDS[ID] = { rgx: PATTERN, fn: (_command, match) => obey(match[1]) };
    return;
  }
  Hooks.on("chatMessage", (_log, text) => {
    const match = PATTERN.exec(text.trim());
    return match ? obey(match[1]) : true;
  });
}
