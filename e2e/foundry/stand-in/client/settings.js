/** Settings, their menus, and keybindings. */

import { appliers, dispatch } from "./backend.js";
import { toolbar } from "./canvas.js";
import { element, onlyKeys, strict } from "./strict.js";

const registered = new Map();
const bindings = new Map();
export const stored = {};

function config(key) {
  if (!registered.has(key)) throw new Error(`"${key}" is not a registered game setting`);
  return registered.get(key);
}

appliers.setting = ({ data: { key, value } }) => {
  stored[key] = value;
  config(key).onChange?.(JSON.parse(value));
};

export const settings = strict("game.settings", {
  settings: registered,
  register(namespace, key, data) {
    onlyKeys("a setting", data, [
      "name",
      "hint",
      "scope",
      "config",
      "type",
      "default",
      "onChange",
      "choices",
    ]);
    registered.set(`${namespace}.${key}`, data);
  },
  registerMenu(_namespace, key, { label, type, restricted }) {
    const button = element("button", { onclick: () => new type().render({ force: true }) });
    button.dataset.menu = key;
    button.textContent = game.i18n.localize(label);
    if (game.user.isGM || !restricted) toolbar.append(button);
  },
  get(namespace, name) {
    const key = `${namespace}.${name}`;
    const text = config(key).scope === "client" ? localStorage.getItem(key) : stored[key];
    return text ? JSON.parse(text) : config(key).default;
  },
  async set(namespace, name, value) {
    const data = { key: `${namespace}.${name}`, value: JSON.stringify(value) };
    if (config(data.key).scope !== "client") return dispatch({ action: "setting", type: "Setting", data });
    localStorage.setItem(data.key, data.value);
    return config(data.key).onChange?.(value);
  },
});

export const keybindings = strict("game.keybindings", {
  register(namespace, action, data) {
    if (game.ready) throw new Error("You cannot register a Keybinding after the init hook");
    onlyKeys("a keybinding", data, ["name", "editable", "restricted", "onDown"]);
    bindings.set(`${namespace}.${action}`, data);
  },
  get: (namespace, action) => bindings.get(`${namespace}.${action}`).editable,
});

/** Foundry's own bindings take these keys from the browser. */
const isCore = ({ code, ctrlKey }) =>
  (ctrlKey ? ["KeyC", "KeyV"] : ["Tab", "Space", "Escape"]).includes(code);

addEventListener("keydown", (event) => {
  if (event.target.matches("input, textarea, select, form button")) return;
  if (isCore(event)) event.preventDefault();
  const held = ["Alt", "Control", "Shift"].filter((modifier) => event.getModifierState(modifier)).join();
  for (const { editable, restricted, onDown } of bindings.values()) {
    const pressed = editable.some(
      ({ key, modifiers = [] }) => key === event.code && modifiers.join() === held,
    );
    if (pressed && (game.user.isGM || !restricted) && onDown({})) event.preventDefault();
  }
});
