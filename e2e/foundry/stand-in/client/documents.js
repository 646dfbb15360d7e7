// biome-ignore-all lint/complexity/noThisInStatic: as in Foundry, each kind inherits the static methods
/** The kinds of document, with only the members that the module or a test uses. */

import { EMBEDDED } from "../merge.js";
import { classes, collections, dispatch, fromUuid } from "./backend.js";
import { drawBoard } from "./canvas.js";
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
  deleteEmbeddedDocuments(type, ids) {
    return classes[type].deleteDocuments(ids, { parent: this });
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
    prototypeToken: { width: 1 },
    _stats: {},
  };

  /** `derived` stands for what a game system works out: it is on the live actor, and not in its source. */
  pick(source, fields) {
    const picked = super.pick(source, fields);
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
  async getTokenDocument(data) {
    onlyKeys("getTokenDocument", data, ["x", "y", "hidden", ...(standIn.generation >= 14 ? ["level"] : [])]);
    return new TokenDocument({ name: this.name, actorId: this.id, ...data });
  }
}

class Item extends Document {
  get actor() {
    return this.parent;
  }
}

class TokenDocument extends Document {
  static defaults = { hidden: false, disposition: -1, actorLink: false };

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  /** An unlinked token's actor is a copy, under the token's own name. */
  get actor() {
    const base = this.baseActor;
    return !base || this.actorLink ? base : new Actor({ ...base._source, name: this.name }, { parent: this });
  }
  get inCombat() {
    return game.combats.some((combat) => combat.tokens.includes(this.id));
  }
  static async createCombatants(tokens) {
    const combat = game.combat ?? (await Combat.create({}));
    await combat.update({ tokens: [...combat.tokens, ...tokens.map(({ id }) => id)] });
  }
  changed() {
    drawBoard();
  }
}

class Scene extends Document {
  static embeds = "Token";
  static defaults = { active: false, grid: { size: 100 } };

  get isView() {
    return canvas.scene === this;
  }
  async activate() {
    await Scene.updateDocuments([
      ...game.scenes.filter(({ active }) => active).map(({ id }) => ({ _id: id, active: false })),
      { _id: this.id, active: true },
    ]);
  }
  changed() {
    drawBoard();
  }
}

class Combat extends Document {
  static defaults = { started: false, scene: null, tokens: [] };
}

class JournalEntry extends Document {
  static embeds = "JournalEntryPage";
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

define({ Actor, Item, User, Token: TokenDocument, Scene, Combat, Folder });
define({ JournalEntry, JournalEntryPage, RollTable, TableResult });

collections.Actor.importFromCompendium = async (pack, id) => {
  const actor = await fromUuid(pack.index.get(id).uuid);
  return Actor.create({ ...actor.toObject(), _stats: { compendiumSource: actor.uuid } });
};
