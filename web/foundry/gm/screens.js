/** The GM's screen and the token's window: views that Python draws. */

import { makeHost } from "../host.js";
import { escaped, html } from "../i18n.js";
import { changes } from "../referee/gm-messages.js";
import { ask } from "../referee/incoming.js";
import { plain, Window } from "../window.js";
import { acceptDrops } from "./drops.js";

/** @import { Fields } from "../../shared/host.js" */

class Screen {
  /** @type {Fields} */
  place = { screen: "play" };
  /** The uuid of the token that it is about. @type {string | undefined} */
  token;
  #drawings = 0;

  /** @param {string} name @param {ConstructorParameters<typeof Window>[1]} position */
  constructor(name, position) {
    const host = makeHost(() => this.token);
    this.window = new Window(name, position, {
      ...host,
      show: (place) => (place.screen === this.place.screen ? this.show(place) : host.show(place)),
    });
  }

  /** @param {Fields} place @param {string} [drawn] its HTML, if that has just been fetched */
  async show(place, drawn) {
    const moved = place.screen !== this.place.screen;
    this.place = place;
    this.#drawings += 1;
    if (this.window.rendered) await this.window.maximize().then(() => this.window.bringToFront());
    else await this.window.open(drawn ?? plain(`<p role="status">${html("Wait.Opening")}</p>`));
    await (drawn ? this.window.update(drawn) : this.redraw());
    if (moved) this.window.root.scrollTo(0, 0);
  }

  async redraw() {
    if (!this.window.rendered) return;
    const drawing = ++this.#drawings;
    const scenes = Object.fromEntries(game.scenes.contents.map(({ id, name }) => [id, name]));
    const place = { ...this.place, scenes, scene: canvas.scene?.id };
    const reply = await ask({ op: "view", place, token: this.token });
    if (drawing === this.#drawings) await this.window.update(reply.html ?? trouble(reply.refused ?? ""));
  }
}

/** @param {string} cause */
const trouble = (cause) =>
  plain(`<p role="alert">${escaped(cause)}</p>
  <p><button type="button" class="fb-button" data-show='{"screen":"play"}'>${html("TryAgain")}</button>
  <button type="button" class="fb-button" data-host="secrets">${html("Settings.secrets.Name")}</button></p>`);

export const screen = new Screen("Screen", { width: 1080, height: 760 });
export const tokenScreen = new Screen("Token", { width: 440, height: 520, left: 110, top: 70 });
acceptDrops(screen.window.root);

const redraw = () => Promise.all([screen.redraw(), tokenScreen.redraw()]);

/** This tab's own commands, whose sender waits for the redrawing. @type {Set<string>} */
const own = new Set();
const redrawSoon = foundry.utils.debounce(redraw, 30);
changes.addEventListener(
  "change",
  (event) => own.has(/** @type {CustomEvent} */ (event).detail) || redrawSoon(),
);

/** @param {import("../referee-protocol.js").CommandRequest} request */
export async function sendAndRedraw(request) {
  let id = "";
  const reply = await ask(request, (saved) => {
    id = saved;
    own.add(id);
  });
  own.delete(id);
  if (!reply.refused && !reply.again) await redraw();
  return reply;
}
