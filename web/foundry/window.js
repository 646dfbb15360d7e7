/** A Foundry window around HTML that has the shared controls. */

import { bind } from "../shared/bind.js";
import { draw } from "../shared/draw.js";
import { ID, say } from "./i18n.js";

/** The styles that cards don't need load with the first window. */
export const STYLESHEET = new URL("windows.css", import.meta.url).href;

/** @type {Promise<unknown> | undefined} */
let styled;

/** They join the cascade layer in which Foundry puts main.css, or they would outrank all of it. */
export function loadStyles() {
  styled ??= new Promise((done) => {
    const style = { textContent: `@import "${STYLESHEET}" layer(modules);`, onload: done, onerror: done };
    document.head.append(Object.assign(document.createElement("style"), style));
  });
  return styled;
}

/** The frame for what the module says itself, outside Python's screens. @param {string} html */
export const plain = (html) => `<div class="${ID}-plain fb-stack">${html}</div>`;

export class Window extends foundry.applications.api.ApplicationV2 {
  root = Object.assign(document.createElement("div"), { className: `${ID} ${ID}-foundry`, tabIndex: -1 });
  #html = "";

  /** @param {string} name @param {{width: number, height?: number, left?: number, top?: number}} position
   * @param {import("../shared/host.js").Host} host */
  constructor(name, position, host) {
    const window = { title: say(`Windows.${name}`), resizable: true };
    super({ id: `${ID}-${name.toLowerCase()}`, classes: [`${ID}-window`], window, position });
    bind(this.root, host);
  }

  /** Open the window, or raise it. @param {string} html */
  async open(html) {
    this.#html = html;
    await loadStyles();
    await this.render({ force: true });
  }

  /** Change what the window holds, without raising it or opening it. @param {string} html */
  async update(html) {
    this.#html = html;
    if (this.rendered) await this.render();
  }

  /** @override */
  async _renderHTML() {
    return this.#html;
  }

  /** @override @param {string} html @param {HTMLElement} content */
  _replaceHTML(html, content) {
    if (this.root.parentElement !== content) content.replaceChildren(this.root);
    const focused = () => this.root.contains(document.activeElement);
    const hadFocus = focused();
    draw(this.root, html);
    if (hadFocus && !focused()) this.root.focus({ preventScroll: true });
  }

  /** v14 can move a window into a browser window of its own, where redrawing and dialogs would not follow. */
  _canDetach() {
    return false;
  }
}
