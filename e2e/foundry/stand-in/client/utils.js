import { merge, randomID } from "../merge.js";
import { fromUuid, fromUuidSync } from "./backend.js";
import { strict } from "./strict.js";

const sorted = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

export const utils = strict("foundry.utils", {
  randomID,
  fromUuid,
  fromUuidSync,
  mergeObject: merge,
  escapeHTML: (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`),
  objectsEqual: (a, b) => JSON.stringify(a, sorted) === JSON.stringify(b, sorted),
  fetchJsonWithTimeout: async (url) => (await fetch(url)).json(),
  getProperty: (object, path) =>
    path
      .split(".")
      .reduce((at, key) => (at && typeof at === "object" && key in at ? at[key] : undefined), object),
  debounce(act, delay) {
    let timer;
    return (...args) => {
      clearTimeout(timer);
      timer = setTimeout(act, delay, ...args);
    };
  },
});
