/** The settings that a GM chooses, and those in which the module keeps its place. */

import { ID } from "./i18n.js";

/** @param {string} key */
const labelled = (key) => ({
  name: `FOREBODING.Settings.${key}.Name`,
  hint: `FOREBODING.Settings.${key}.Hint`,
});

/** @param {string} key */
const announce = (key) => () => Hooks.callAll("foreboding.setting", key);

/** A menu must be an application. This one opens something else in its place.
 * @param {string} key @param {string} icon @param {() => unknown} open */
function registerMenu(key, icon, open) {
  const type = class extends foundry.applications.api.ApplicationV2 {
    /** @override @returns {any} */
    render() {
      return Promise.resolve(open()).then(() => this);
    }
  };
  const { name, hint } = labelled(key);
  game.settings.registerMenu(ID, key, { name, hint, label: name, icon, type, restricted: true });
}

/** Each change is announced to the hook `foreboding.setting`, with the setting's key.
 * @param {(name: string) => unknown} act answers a `data-host` name */
export function registerSettings(act) {
  for (const key of /** @type {const} */ (["hideNames", "openOnSelect", "followScenes", "followTime"])) {
    const scope = key === "openOnSelect" ? "client" : "world";
    game.settings.register(ID, key, {
      ...labelled(key),
      scope,
      config: true,
      type: Boolean,
      default: true,
      onChange: announce(key),
    });
  }
  for (const key of /** @type {const} */ (["vaults", "referee", "posted", "guides", "keys"])) {
    game.settings.register(ID, key, {
      scope: key === "keys" ? "client" : "world",
      config: false,
      type: Object,
      default: {},
      onChange: announce(key),
    });
  }
  registerMenu("secrets", "fa-solid fa-key", () => act("secrets"));
  registerMenu("check", "fa-solid fa-stethoscope", () => act("check-world"));
}

/** Whether a campaign has begun and hides monsters' names. Anonymous and Pathfinder's own hiding come first. */
export function namesAreHidden() {
  const pathfinder = /** @type {["pf2e", "metagame_tokenSetsNameVisibility"]} */ ([
    game.system.id,
    "metagame_tokenSetsNameVisibility",
  ]);
  if (game.modules.get("anonymous")?.active) return false;
  if (game.settings.settings.has(`${pathfinder[0]}.${pathfinder[1]}`) && game.settings.get(...pathfinder))
    return false;
  return game.settings.get(ID, "hideNames") && Boolean(game.settings.get(ID, "vaults").current);
}
