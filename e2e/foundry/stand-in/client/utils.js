import { merge, randomID } from "../merge.js";
import { fromUuid, fromUuidSync } from "./backend.js";
import { strict } from "./strict.js";

export const utils = strict("foundry.utils", {
  randomID,
  fromUuid,
  fromUuidSync,
  mergeObject: merge,
  isNewerVersion: (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0,
  escapeHTML: (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`),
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
