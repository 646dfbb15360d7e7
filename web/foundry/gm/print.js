/** Printing one view, without Foundry around it. */

import { ID } from "../i18n.js";
import { ask } from "../referee/incoming.js";
import { STYLESHEET } from "../window.js";

/** @param {import("../../shared/host.js").Fields} place */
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
