/** Printing one view, without Foundry around it. */

import { STYLESHEET } from "../window.js";
import { ID } from "../words.js";
import { ask } from "./desk.js";

/** @param {import("../../ui/bind.js").Json} place */
export async function print(place) {
  const reply = await ask({ op: "view", place });
  if (reply.refused) return reply;
  const links = [new URL("main.css", STYLESHEET), STYLESHEET].map(
    (href) => `<link rel="stylesheet" href="${href}">`,
  );
  const frame = Object.assign(document.createElement("iframe"), {
    className: `${ID}-print`,
    srcdoc: `<!doctype html>${links.join("")}<body class="theme-light"><div class="${ID}">${reply.html}</div>`,
    onload: async () => {
      await frame.contentDocument?.fonts.ready;
      frame.contentWindow?.print();
    },
  });
  document.querySelector(`iframe.${ID}-print`)?.remove();
  document.body.append(frame);
  return {};
}
