/** Views that take long are drawn in steps, between which the browser paints. See pyrules/views/steps.py. */

import { newId } from "../shared/open-campaign.js";
import { progress } from "./messages.js";

/** @import { ViewReply, ViewRequest } from "../shared/protocol.js" */

const UNFINISHED = "<!--unfinished ";

/** @param {Pick<import("../shared/open-campaign.js").OpenCampaign, "ask">} campaign
 * @param {ViewRequest} request @returns {Promise<ViewReply>} */
export async function wholeView(campaign, request) {
  const id = newId();
  let whole = "";
  let step = 0;
  try {
    for (; ; step++) {
      const place = { ...request.place, steps: `${id} ${step}` };
      const { refused, html = "" } = await campaign.ask({ op: "view", ...request, place });
      if (refused) return { refused };
      const [part, done] = html.split(UNFINISHED);
      whole += part;
      if (!done) return { html: whole };
      progress(Number.parseFloat(done));
      await new Promise((painted) => setTimeout(painted));
    }
  } finally {
    if (step) progress(null);
  }
}
