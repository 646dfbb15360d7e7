// biome-ignore-all lint/complexity/noThisInStatic: as in Foundry, each kind inherits the static methods
/** The kinds of document, with only the members that the module or a test uses. */

import { EMBEDDED } from "../merge.js";
import { classes, collections, dispatch, fromUuid } from "./backend.js";
import { Collection } from "./collections.js";
import { onlyKeys, Strict } from "./strict.js";

export class Document extends Strict {
  static defaults = {};
  static embeds = null;

  constructor(source, { pack = null, parent = null } = {}) {
    super();
    const { defaults, embeds } = this.constructor;
    this._source = structuredClone({ _id: null, flags: {}, ...defaults, ...source });
    Object.assign(this, this.pick(this._source, this._source), { pack, parent });
    if (!embeds) return;
    const children = new Collection();
    for (const child of source[EMBEDDED[embeds]] ?? [])
      children.set(child._id, new classes[embeds](child, { parent: this }));
    this[EMBEDDED[embeds]] = children;
  }

  /** The prepared values of some of the source's fields. */
  pick(source, fields) {
    return Object.fromEntries(Object.keys(fields).map((key) => [key, structuredClone(source[key])]));
  }
  changed() {}

  static get implementation() {
    return classes[this.documentName];
  }
  static send(action, data, { pack, parent, ...options } = {}) {
    const where = parent && { type: parent.documentName, id: parent.id };
    return dispatch({ action, type: this.documentName, data, pack, parent: where, options });
  }
  static createDocuments(data, options) {
    return this.send("create", data, options);
  }
  static updateDocuments(data, options) {
    return this.send("update", data, options);
  }
  static deleteDocuments(ids, options) {
    return this.send("delete", ids, options);
  }
  static async create(data, options) {
    return (await this.createDocuments([data], options))[0];
  }

  get documentName() {
    return this.constructor.documentName;
  }
  get id() {
    return this._id;
  }
  get uuid() {
    const home = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${home ? `${home}.` : ""}${this.documentName}.${this.id}`;
  }
  toObject() {
    return structuredClone(this._source);
  }
  getFlag(scope, key) {
    return this.flags[scope]?.[key];
  }
  update(changes) {
    return this.constructor.updateDocuments([{ ...changes, _id: this.id }], { parent: this.parent });
  }
  delete() {
    return this.constructor.deleteDocuments([this.id], { parent: this.parent });
  }
  createEmbeddedDocuments(type, data, options) {
    return classes[type].createDocuments(data, { ...options, parent: this });
  }
  updateEmbeddedDocuments(type, data) {
    return classes[type].updateDocuments(data, { parent: this });
  }
  deleteEmbeddedDocuments(type, ids, options) {
    return classes[type].deleteDocuments(ids, { ...options, parent: this });
  }
}

class User extends Document {
  static defaults = { character: null };
  active = false;
  viewedScene = null;
  targets = Object.assign(new Set(), { first: () => [...this.targets][0] });

  pick(source, fields) {
    const picked = super.pick(source, fields);
    return "character" in picked
      ? { ...picked, character: game.actors.get(picked.character) ?? null }
      : picked;
  }
  get isSelf() {
    return this === game.user;
  }
  get isGM() {
    return this.role >= 3;
  }
}

class Actor extends Document {
  static embeds = "Item";
  static defaults = {
    img: null,
    folder: null,
    ownership: { default: 0 },
    prototypeToken: {},
    _stats: {},
  };

  /** `derived` stands for what a game system works out: it is on the live actor, and not in its source. */
  pick(source, fields) {
    const picked = super.pick(source, fields);
    if ("prototypeToken" in fields) {
      const usual = { name: source.name, width: 1, height: 1, actorLink: false, disposition: -1 };
      picked.prototypeToken = { ...usual, ...source.prototypeToken };
    }
    if (!("system" in fields || "derived" in fields)) return picked;
    return {
      ...picked,
      system: foundry.utils.mergeObject(structuredClone(source.system), source.derived ?? {}),
    };
  }
  toObject() {
    const { derived: _, ...source } = super.toObject();
    return source;
  }
  testUserPermission(user, level) {
    onlyKeys("ownership levels", { [level]: true }, ["OWNER"]);
    return user.isGM || (this.ownership[user.id] ?? this.ownership.default) === 3;
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get sheet() {
    return { render: () => standIn.sheets.push(this.name) };
  }
  /** The number comes from the tokens that exist, so all that are prepared together get the same one. */
  async getTokenDocument(data) {
    const levels = standIn.generation >= 14 ? ["level", "elevation"] : [];
    onlyKeys("getTokenDocument", data, ["x", "y", "hidden", ...levels]);
    const { appendNumber, ...token } = this.prototypeToken;
    if (appendNumber)
      token.name += ` (${canvas.scene.tokens.filter(({ actorId }) => actorId === this.id).length + 1})`;
    return new TokenDocument({ ...token, actorId: this.id, ...data });
  }
}

class Item extends Document {
  get actor() {
    return this.parent;
  }
}

class JournalEntry extends Document {
  static embeds = "JournalEntryPage";
  static defaults = { ownership: { default: 0 } };
}

class RollTable extends Document {
  static embeds = "TableResult";
  static defaults = { folder: null };
}

class TableResult extends Document {
  static defaults = { documentUuid: null, description: "" };
}

class Folder extends Document {
  get contents() {
    return collections[this.type].filter(({ folder }) => folder === this.id);
  }
  getSubfolders() {
    return [];
  }
}

class JournalEntryPage extends Document {}

export function define(kinds) {
  for (const [documentName, kind] of Object.entries(kinds)) {
    classes[documentName] = Object.assign(kind, { documentName });
    globalThis[kind.name] = kind;
    if (!(documentName in EMBEDDED)) collections[documentName] = new Collection();
  }
}

define({ Actor, Item, User, Folder });
define({ JournalEntry, JournalEntryPage, RollTable, TableResult });

collections.Actor.importFromCompendium = async (pack, id) => {
  const actor = await fromUuid(pack.index.get(id).uuid);
  return Actor.create({ ...actor.toObject(), _stats: { compendiumSource: actor.uuid } });
};
