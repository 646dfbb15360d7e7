/** Windows and notifications. */

import { element, onlyKeys, Strict, strict } from "./strict.js";

let front = 100;

export class ApplicationV2 extends Strict {
  #options;
  #frame = null;

  constructor(options = {}) {
    super();
    onlyKeys("an application's options", options, ["id", "classes", "window", "position"]);
    this.#options = options;
  }
  get rendered() {
    return this.#frame !== null;
  }

  async render({ force } = {}) {
    if (!force && !this.rendered) return this;
    const result = await this._renderHTML({}, {});
    this.#frame ??= this.#makeFrame();
    this._replaceHTML(result, this.#frame.lastChild, {});
    if (force) this.bringToFront();
    return this;
  }
  async maximize() {}
  bringToFront() {
    this.#frame.style.zIndex = ++front;
  }
  async close() {
    this.#frame?.remove();
    this.#frame = null;
  }

  #makeFrame() {
    const { id, classes, window, position } = this.#options;
    const close = element("button", { ariaLabel: "Close window", onclick: () => this.close() }, "×");
    const frame = element(
      "div",
      { id, className: ["application", ...classes].join(" ") },
      element("header", { className: "window-header" }, element("h1", {}, window.title), close),
      element("section", { className: "window-content" }),
    );
    const place = { left: Math.max(0, (innerWidth - 200 - position.width) / 2), top: 60, ...position };
    for (const [side, pixels] of Object.entries(place)) frame.style[side] = `${pixels}px`;
    document.body.append(frame);
    return frame;
  }
}

export const notices = element("ol", { id: "notifications" });

/** A notification is HTML. */
const notifier =
  (className) =>
  (innerHTML, options = {}) => {
    onlyKeys("a notification's options", options, ["permanent", "console"]);
    const item = element("li", { className, innerHTML });
    notices.append(item);
    standIn.notices.push(item.textContent);
    if (!options.permanent) setTimeout(() => item.remove(), 5000);
    return item;
  };

export const notifications = strict("ui.notifications", {
  info: notifier("info"),
  warn: notifier("warning"),
  error: notifier("warning error"),
  remove: (item) => item.remove(),
});
