/** Requests to the session that runs in this page. */

import { inJson } from "../runtime/json.js";

const LONG = 10_000;

/** Pyodide copies a string a character at a time, so a long one goes as UTF-8. @param {string} text */
const packed = (text) => (text.length > LONG && text.isWellFormed() ? new TextEncoder().encode(text) : text);

/** @param {(...texts: (string | Uint8Array)[]) => string} call */
export const askingThrough = (call) => inJson((...texts) => call(...texts.map(packed)));
