/** A stand-in for Foundry's client. It sets up the globals, then joins the world once the module has loaded. */

import { ApplicationV2, notices, notifications } from "./applications.js";
import { apply, CompendiumCollection, classes, collections, packs } from "./backend.js";
import { board, canvas, drawControls, toolbar, view } from "./canvas.js";
import { box, ChatLog, ChatPopout, chatNotices, log, processMessage, sidebar } from "./chat.js";
import { Collection } from "./collections.js";
import { Die, Roll } from "./dice.js";
import { Hooks } from "./hooks.js";
import { drawTracker, tracker, trackerApp } from "./scenes.js";
import { keybindings, settings, stored } from "./settings.js";
import { element, strict } from "./strict.js";
import { utils } from "./utils.js";

const { generation, prefix, manifest, base } = standIn;
const query = Object.fromEntries(new URLSearchParams(location.search));
Object.assign(standIn, { notices: [], colorsets: [], sheets: [], fired: new Set(), copied: "" });

const namespace = (name, tree) =>
  tree.constructor === Object && Object.getPrototypeOf(tree) === Object.prototype
    ? strict(
        name,
        Object.fromEntries(
          Object.entries(tree).map(([key, value]) => [key, namespace(`${name}.${key}`, value)]),
        ),
      )
    : tree;

function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}

Object.assign(globalThis, {
  Hooks,
  Roll,
  canvas,
  FormApplication: class {},
  ui: strict("ui", {
    notifications,
    sidebar,
    combat: trackerApp,
    chat: strict("ui.chat", { active: true, processMessage }),
  }),
  CONST: namespace("CONST", {
    TOKEN_DISPOSITIONS: { SECRET: -2, FRIENDLY: 1 },
    USER_ROLES: { ASSISTANT: 3, GAMEMASTER: 4 },
    DOCUMENT_OWNERSHIP_LEVELS: { OBSERVER: 2 },
  }),
  CONFIG: namespace("CONFIG", { sounds: { dice: "sounds/dice.wav" } }),
  foundry: namespace("foundry", {
    utils,
    dice: { terms: { Die } },
    documents: { collections: { CompendiumCollection } },
    applications: {
      api: { ApplicationV2 },
      ux: { TextEditor: { getDragEventData } },
      sidebar: { apps: { ChatPopout }, tabs: { ChatLog: strict("ChatLog", { ...ChatLog }) } },
    },
  }),
});

/** A key that English lacks is a fault. `world.translation` stands for a translation module's language file. */
async function translations({ lang = "en", translation = {} }) {
  const english = await utils.fetchJsonWithTimeout(base + manifest.languages[0].path);
  for (const other of standIn.others.filter(({ languages }) => languages))
    utils.mergeObject(english, await utils.fetchJsonWithTimeout(other.base + other.languages[0].path));
  const localize = (key) => {
    const text = utils.getProperty(translation, key) ?? utils.getProperty(english, key);
    if (!text && key.startsWith(manifest.id.toUpperCase()))
      throw new Error(`${key} is not in the language file`);
    return text ?? key;
  };
  return strict("game.i18n", {
    lang,
    localize,
    has: (key) => Boolean(utils.getProperty(translation, key)),
    format: (key, data) => localize(key).replace(/{([^}]+)}/g, (_field, name) => data[name]),
  });
}

function clock() {
  const onChange = (now) => {
    const delta = now - time.worldTime;
    time.worldTime = now;
    Hooks.callAll("updateWorldTime", now, delta, {}, "");
  };
  settings.register("core", "time", { scope: "world", default: 0, onChange });
  const time = strict("game.time", {
    worldTime: settings.get("core", "time"),
    advance: (delta) => settings.set("core", "time", time.worldTime + delta),
    get serverTime() {
      return Date.now() - 1.7e12;
    },
  });
  return time;
}

function makeGame(socket, world, i18n) {
  const modules = new Collection();
  for (const each of [manifest, ...standIn.others]) modules.set(each.id, { ...each, active: true });
  Object.defineProperty(collections.User, "activeGM", {
    get: () =>
      game.users.filter((user) => user.isGM && user.active).sort((a, b) => b.role - a.role)[0] ?? null,
  });
  return strict("game", {
    ...{
      socket,
      i18n,
      modules,
      packs,
      settings,
      keybindings,
      ready: false,
      activeTool: "select",
      time: clock(),
    },
    ...{
      users: collections.User,
      actors: collections.Actor,
      scenes: collections.Scene,
      tables: collections.RollTable,
    },
    ...{ messages: collections.ChatMessage, journal: collections.JournalEntry, combats: collections.Combat },
    data: { userId: query.user, users: world.documents.User },
    version: `${generation}.stand-in`,
    documentTypes: { Actor: ["base", ...new Set(world.documents.Actor.map(({ type }) => type))] },
    release: strict("game.release", { generation }),
    system: strict("game.system", { id: world.system, version: "0" }),
    world: strict("game.world", { id: "test", title: world.title }),
    clipboard: strict("game.clipboard", {
      copyPlainText: async (copied) => Object.assign(standIn, { copied }),
    }),
    get user() {
      return collections.User.get(query.user);
    },
    get combat() {
      return collections.Combat.find(({ active }) => active) ?? null;
    },
  });
}

function hearActivity(id, active) {
  const user = game.users.get(id);
  if (user.active === active) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

function hearViewing(id, scene) {
  game.users.get(id).viewedScene = scene;
}

async function join() {
  const socket = io({ path: `${prefix}socket.io`, query, transports: ["websocket"], reconnectionDelay: 200 });
  const early = [];
  socket.onAny((...event) => early.push(event));
  const world = await socket.emitWithAck("world");
  Object.assign(stored, world.settings);
  globalThis.game = makeGame(socket, world, await translations(world));
  for (const [type, collection] of Object.entries(collections)) {
    for (const source of world.documents[type]) collection.set(source._id, new classes[type](source));
  }
  for (const pack of world.packs) new CompendiumCollection(pack);
  for (const id of world.active) game.users.get(id).active = true;
  for (const [id, scene] of world.viewing) hearViewing(id, scene);

  document.body.className = `vtt game system-${world.system} theme-${query.theme ?? "dark"}`;
  document.body.append(
    board,
    toolbar,
    element("aside", { id: "sidebar" }, log, box),
    tracker,
    chatNotices,
    notices,
  );
  Hooks.callAll("init");
  Hooks.callAll("setup");
  ui.controls = drawControls();
  if (game.scenes.active) view(game.scenes.active);
  drawTracker();
  for (const message of game.messages) message.changed();

  const hearers = { modified: apply, activity: hearActivity, viewing: hearViewing };
  socket.offAny();
  for (const [event, hear] of Object.entries(hearers)) socket.on(event, hear);
  for (const [event, ...args] of early) hearers[event]?.(...args);
  game.ready = true;
  Hooks.callAll("ready");
  Hooks.callAll("diceSoNiceReady", { addColorset: (colorset) => standIn.colorsets.push(colorset) });
}

addEventListener("load", join);
