/** The scene controls, the lore tool's click, and keybindings. */

import { isRepeat } from "../../shared/clicks.js";
import { api } from "../api.js";
import { ID } from "../i18n.js";

const LORE_TOOL = `${ID}-lore`;
/** In v14, tokens ignore the pointer unless the active tool says this. */
const REACHES_TOKENS = { interaction: true, control: true };

const ALT_SHIFT = /** @type {foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS[]} */ ([
  "Alt",
  "Shift",
]);

/** Each is a button among the token controls, and a keybinding. */
const ACTIONS = [
  { name: "Encounter", icon: "fa-paw", forGM: true, keys: ["KeyE"], run: api.rollEncounter },
  { name: "Turn", icon: "fa-hourglass-half", forGM: true, keys: [], run: api.passTurn },
  { name: "Screen", icon: "fa-book-skull", forGM: true, keys: ["KeyF"], run: api.openScreen },
  { name: "Guide", icon: "fa-book-open", forGM: false, keys: ["KeyG"], run: api.openGuide },
  { name: "Grid", icon: "fa-table-cells", forGM: false, keys: [], run: api.openGrid },
];

/** @type {PointerEvent | undefined} */
let lastPress;

/** A double click works a tool once, as it does the module's own buttons.
 * @param {PointerEvent} click @param {() => unknown} run */
function press(click, run) {
  if (isRepeat(click, lastPress, click.pointerType === "touch")) return;
  lastPress = click;
  run();
}

/** @param {Record<string, foundry.applications.ui.SceneControls.Control>} controls */
function addTools({ tokens }) {
  if (!tokens) return;
  /** @param {Omit<foundry.applications.ui.SceneControls.Tool, "order">} tool */
  const add = (tool) => {
    tokens.tools[tool.name] = { ...tool, order: Object.keys(tokens.tools).length + 1 };
  };
  add({ name: LORE_TOOL, title: "FOREBODING.Tools.Lore", icon: "fa-solid fa-eye", ...REACHES_TOKENS });
  for (const { name, icon, forGM, run } of ACTIONS) {
    if (game.user.isGM !== forGM) continue;
    add({
      name: `${ID}-${name.toLowerCase()}`,
      title: `FOREBODING.Tools.${name}`,
      icon: `fa-solid ${icon}`,
      button: true,
      onChange: (event) => press(/** @type {PointerEvent} */ (event), run),
    });
  }
}

/** Tokens whose lore is on its way, so that a double click asks once. @type {Set<Token.Implementation>} */
const asked = new Set();

/** Players can't select a monster, but they can hover over one. A GM's slip must not give a hidden one away. */
function recallHovered() {
  const token = canvas.tokens?.hover;
  if (!token || token.document.hidden || token.actor?.hasPlayerOwner) return false;
  if (asked.has(token)) return true;
  asked.add(token);
  api.recallLore({ token }).finally(() => asked.delete(token));
  return true;
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  if (event.button === 0 && game.activeTool === LORE_TOOL) recallHovered();
}

export function registerTools() {
  Hooks.on("getSceneControlButtons", addTools);
  Hooks.on("canvasReady", () => {
    const board = /** @type {HTMLCanvasElement} */ (canvas.app?.view);
    board.addEventListener("pointerdown", onPointerDown);
  });
  game.keybindings.register(ID, "Lore", {
    name: "FOREBODING.Tools.LoreKey",
    editable: [{ key: "KeyL" }],
    onDown: recallHovered,
  });
  for (const { name, forGM, keys, run } of ACTIONS) {
    game.keybindings.register(ID, name, {
      name: `FOREBODING.Tools.${name}`,
      editable: keys.map((key) => ({ key, modifiers: ALT_SHIFT })),
      restricted: forGM,
      onDown: () => Boolean(run()),
    });
  }
}
