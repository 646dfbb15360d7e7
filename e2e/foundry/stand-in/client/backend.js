/** Documents to and from the server. */

import { EMBEDDED, merge } from "../merge.js";
import { Collection } from "./collections.js";
import { Hooks } from "./hooks.js";
import { onlyKeys, Strict } from "./strict.js";

export const classes = {};
export const collections = {};
export const packs = new Collection();

/** What else the server may announce, by action. */
export const appliers = {
  get: ({ type, pack, data }) => data.map((source) => new classes[type](source, { pack })),
  createPack: ({ data }) => new CompendiumCollection(data),
  deletePack: ({ data }) => packs.delete(data),
  create: (change) => change.data.map((source) => created(change, source)),
  update: (change) => change.data.map((changes) => updated(change, changes)),
  delete: (change) => change.data.map((id) => deleted(change, id)),
};

const parentOf = ({ parent }) => parent && collections[parent.type].get(parent.id);

function homeOf(change) {
  if (change.pack) return packs.get(change.pack).index;
  return change.parent ? parentOf(change)[EMBEDDED[change.type]] : collections[change.type];
}

function created(change, source) {
  const document = new classes[change.type](source, { pack: change.pack, parent: parentOf(change) });
  if (change.pack) packs.get(change.pack).addToIndex(source);
  else homeOf(change).set(source._id, document);
  document.changed();
  Hooks.callAll(`create${change.type}`, document, change.options, change.userId);
  return document;
}

function updated(change, changes) {
  if (change.pack) return new classes[change.type](changes, { pack: change.pack });
  const document = homeOf(change).get(changes._id);
  Object.assign(document, document.pick(merge(document._source, changes), changes));
  document.changed();
  Hooks.callAll(`update${change.type}`, document, changes, change.options, change.userId);
  return document;
}

function deleted(change, id) {
  const document = homeOf(change).get(id);
  homeOf(change).delete(id);
  if (change.pack || !document) return document;
  document.changed();
  Hooks.callAll(`delete${change.type}`, document, change.options, change.userId);
  return document;
}

export const apply = (change) => appliers[change.action](change);

/** As in Foundry, a request that is cut off by a dropped connection never settles. */
export const dispatch = (request) =>
  new Promise((resolve, reject) => {
    game.socket.emit("modify", request, (change) => {
      if (!change.error) return resolve(apply(change));
      ui.notifications.error(change.error);
      return reject(new Error(change.error));
    });
  });

export class CompendiumCollection extends Strict {
  index = new Collection();

  constructor({ id, label, type, index }) {
    super();
    Object.assign(this, { collection: id, title: label, documentName: type });
    for (const entry of index) this.addToIndex(entry);
    packs.set(id, this);
  }
  static createCompendium(data) {
    onlyKeys("createCompendium", data, ["type", "name", "label"]);
    return dispatch({ action: "createPack", data });
  }
  addToIndex({ _id, name, sort, type }) {
    this.index.set(_id, {
      _id,
      name,
      sort,
      type,
      uuid: `Compendium.${this.collection}.${this.documentName}.${_id}`,
    });
  }
  async configure(options) {
    onlyKeys("configure", options, ["ownership"]);
  }
  deleteCompendium() {
    return dispatch({ action: "deletePack", data: this.collection });
  }
  async getIndex() {
    return this.index;
  }
  getDocuments(query = {}) {
    return dispatch({ action: "get", type: this.documentName, pack: this.collection, query });
  }
}

export function fromUuidSync(uuid) {
  const [type, ...path] = uuid.split(".");
  if (type === "Compendium") return packs.get(`${path[0]}.${path[1]}`)?.index.get(path.at(-1)) ?? null;
  const document = collections[type]?.get(path[0]);
  return (path[1] ? document?.[EMBEDDED[path[1]]].get(path[2]) : document) ?? null;
}

export async function fromUuid(uuid) {
  const [type, ...path] = uuid.split(".");
  if (type !== "Compendium") return fromUuidSync(uuid);
  return (await packs.get(`${path[0]}.${path[1]}`)?.getDocuments({ _id: path.at(-1) }))?.[0] ?? null;
}
