/** A view that is too long to draw at once. Python leaves a marker for each part, as in views/parts.py. */

/** @import { Fields, Progress } from "./host.js" */
/** @import { ViewReply } from "./protocol.js" */

const MARKER = /<!--part (.*?)-->/;

/** The whole HTML of a place. The browser paints between its parts.
 * @param {(place: Fields) => Promise<ViewReply>} view @param {Fields} place @param {Progress} progress
 * @returns {Promise<ViewReply>} */
export async function wholeView(view, place, progress) {
  const first = await view(place);
  if (!MARKER.test(first.html ?? "")) return first;
  let html = "";
  // Text and markers by turns.
  const ahead = (first.html ?? "").split(MARKER);
  try {
    while (ahead.length > 1) {
      const [text, marker = ""] = ahead.splice(0, 2);
      const { done, ...part } = JSON.parse(marker);
      html += text;
      progress(done);
      await new Promise((painted) => setTimeout(painted));
      const reply = await view({ ...place, ...part });
      if (reply.refused) return reply;
      const pieces = (reply.html ?? "").split(MARKER);
      ahead.splice(0, 1, ...pieces.slice(0, -1), `${pieces.at(-1)}${ahead[0]}`);
    }
    return { html: html + ahead[0] };
  } finally {
    progress(null);
  }
}
