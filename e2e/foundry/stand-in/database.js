/** The world as the server keeps it: who may write what, and the sanitiser. */

import { readFileSync } from "node:fs";
import sanitizeHtml from "sanitize-html";
import { EMBEDDED, merge, randomID } from "./merge.js";

/** Foundry's allow-lists, from the community's types. */
function allowList() {
  const file =
    "node_modules/@league-of-foundry-developers/foundry-vtt-types/src/foundry/common/constants.d.mts";
  const types = readFileSync(file, "utf8");
  const strings = (text) => Array.from(text.matchAll(/"([^"]+)"/g), (match) => match[1]);
  const body = (name, end) => types.split(`const ${name}:`)[1].split(end)[0];
  const attributes = body("ALLOWED_HTML_ATTRIBUTES", "}>").matchAll(/"?([\w*-]+)"?: \[([^\]]*)\]/g);
  return {
    allowedTags: strings(body("ALLOWED_HTML_TAGS", "];")),
    allowedAttributes: Object.fromEntries(Array.from(attributes, ([, tag, names]) => [tag, strings(names)])),
    allowedSchemes: strings(body("ALLOWED_URL_SCHEMES", "];")),
  };
}

const ALLOWED = allowList();

export const indexEntry = ({ _id, name, sort, type }) => ({ _id, name, sort, type });

export class Database {
  constructor(world) {
    this.world = world;
  }

  /** Whether Foundry sends players the journal entries that they can't open is unverified, so this doesn't. */
  withholds(userId, type, source) {
    if (type !== "JournalEntry" || this.user(userId).role >= 3) return false;
    return (source?.ownership?.[userId] ?? source?.ownership?.default ?? 0) < 2;
  }

  /** What a user's clients are told of a change. An entry whose ownership changes arrives whole. */
  changeFor(userId, change) {
    const entry = (id) => this.world.documents.JournalEntry.find(({ _id }) => _id === id);
    if (change.pack || this.user(userId).role >= 3) return change;
    if (change.parent)
      return this.withholds(userId, change.parent.type, entry(change.parent.id)) ? null : change;
    if (change.type !== "JournalEntry" || change.action === "delete") return change;
    const data = change.data.filter(({ _id }) => !this.withholds(userId, change.type, entry(_id)));
    const whole = data.some(({ ownership }) => ownership);
    return whole
      ? { ...change, action: "create", data: data.map(({ _id }) => entry(_id)) }
      : { ...change, data };
  }

  /** Every other document goes to every client, whatever its ownership. Of a compendium, only the index does. */
  forClient(userId) {
    const { documents } = this.world;
    const JournalEntry = documents.JournalEntry.filter(
      (each) => !this.withholds(userId, "JournalEntry", each),
    );
    const packs = this.world.packs.map(({ documents, ...pack }) => ({
      ...pack,
      index: documents.map(indexEntry),
    }));
    return { ...this.world, documents: { ...documents, JournalEntry }, packs };
  }

  user(id) {
    return this.world.documents.User.find((user) => user._id === id);
  }

  #list({ type, pack, parent }) {
    if (pack) return this.world.packs.find(({ id }) => id === pack).documents;
    if (!parent) return this.world.documents[type];
    const owner = this.world.documents[parent.type].find(({ _id }) => _id === parent.id);
    owner[EMBEDDED[type]] ??= [];
    return owner[EMBEDDED[type]];
  }

  #permit(userId, request, stored) {
    const own = request.type === "ChatMessage" && stored.author === userId;
    if (this.user(userId).role < 3 && !own) throw new Error(`You lack permission to ${request.action} that.`);
  }

  #clean(type, data) {
    if (type === "ChatMessage" && data.content) data.content = sanitizeHtml(data.content, ALLOWED);
    return data;
  }

  get(request) {
    const fits = (stored) =>
      Object.entries(request.query).every(([key, value]) =>
        key.endsWith("__in") ? value.includes(stored[key.slice(0, -4)]) : stored[key] === value,
      );
    return this.#list(request).filter(fits);
  }

  create(request, userId) {
    const list = this.#list(request);
    const made = request.data.map((data) => {
      this.#permit(userId, request, data);
      const _id = (request.options.keepId && data._id) || randomID();
      if (!/^[a-zA-Z0-9]{16}$/.test(_id)) throw new Error(`${_id} is not a valid id`);
      if (list.some((stored) => stored._id === _id)) throw new Error(`The _id [${_id}] already exists`);
      return this.#clean(request.type, { ...data, _id });
    });
    list.push(...made);
    return made;
  }

  #find(request, id, userId) {
    const stored = this.#list(request).find(({ _id }) => _id === id);
    if (!stored) throw new Error(`${request.type} "${id}" does not exist!`);
    this.#permit(userId, request, stored);
    return stored;
  }

  update(request, userId) {
    for (const data of request.data)
      merge(this.#find(request, data._id, userId), this.#clean(request.type, data));
    return request.data;
  }

  delete(request, userId) {
    const list = this.#list(request);
    for (const id of request.data) list.splice(list.indexOf(this.#find(request, id, userId)), 1);
    return request.data;
  }

  setting(request, userId) {
    this.#permit(userId, request, {});
    this.world.settings[request.data.key] = request.data.value;
    return request.data;
  }

  createPack(request, userId) {
    this.#permit(userId, request, {});
    const pack = { ...request.data, id: `world.${request.data.name}` };
    this.world.packs.push({ ...pack, documents: [] });
    return { ...pack, index: [] };
  }

  deletePack(request, userId) {
    this.#permit(userId, request, {});
    this.world.packs = this.world.packs.filter(({ id }) => id !== request.data);
    return request.data;
  }
}
