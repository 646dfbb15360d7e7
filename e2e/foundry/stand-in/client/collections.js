import { Strict } from "./strict.js";

export class Collection extends Strict {
  #items = new Map();

  get contents() {
    return [...this.#items.values()];
  }
  get size() {
    return this.#items.size;
  }
  [Symbol.iterator]() {
    return this.#items.values();
  }
  get(id) {
    return this.#items.get(id);
  }
  getName(name) {
    return this.find((item) => item.name === name);
  }
  has(id) {
    return this.#items.has(id);
  }
  set(id, item) {
    this.#items.set(id, item);
  }
  delete(id) {
    this.#items.delete(id);
  }
  find(test) {
    return this.contents.find(test);
  }
  filter(test) {
    return this.contents.filter(test);
  }
  map(make) {
    return this.contents.map(make);
  }
  some(test) {
    return this.contents.some(test);
  }
}
