import { strict } from "./strict.js";

const CORE =
  `init setup ready refreshToken renderCombatTracker dnd5e.renderChatMessage canvasReady userConnected getSceneControlButtons controlToken renderTokenHUD chatMessage
  renderChatMessageHTML updateWorldTime diceSoNiceReady`.split(/\s+/);
const DOCUMENT =
  /^(create|update|delete)(Actor|Item|ChatMessage|JournalEntry(Page)?|Scene|Token|Combat(ant)?|User)$/;

const listeners = {};

export const Hooks = strict("Hooks", {
  on(name, listener) {
    const known = CORE.includes(name) || DOCUMENT.test(name) || name.startsWith(`${standIn.manifest.id}.`);
    if (!known && !standIn.others.some(({ esmodules }) => esmodules))
      throw new Error(`The stand-in does not model the hook ${name}`);
    listeners[name] = [...(listeners[name] ?? []), listener];
  },
  once(name, listener) {
    Hooks.on(name, function once(...args) {
      listeners[name] = listeners[name].filter((each) => each !== once);
      return listener(...args);
    });
  },
  callAll(name, ...args) {
    standIn.fired.add(name);
    for (const listener of listeners[name] ?? []) listener(...args);
  },
  call: (name, ...args) => (listeners[name] ?? []).every((listener) => listener(...args) !== false),
});
