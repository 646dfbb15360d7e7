/** Exporting and restoring a save file. Its megabytes stay out of the page's own Python. */

import { download } from "../shared/dialogs.js";
import { progress } from "./messages.js";

/** @import { OpenCampaign } from "../shared/open-campaign.js" */
/** @import { Reply, RestoreReply } from "../shared/protocol.js" */

export { download };

const READING_SHARE = 0.9;

/** @param {OpenCampaign} campaign @param {boolean} backup from before its migration @returns {Promise<Reply>} */
export async function downloadSave(campaign, backup) {
  try {
    const { file, ...reply } = await campaign.exportFile({ backup, progress });
    if (file) await download(file);
    return reply;
  } finally {
    progress(null);
  }
}

/** Fill an empty store from a form's save file.
 * @param {OpenCampaign} campaign @param {{file: File}} form
 * @param {import("./store.js").CampaignStore} store @returns {Promise<RestoreReply>} */
export async function readSave(campaign, { file }, store) {
  try {
    const read = await campaign.restore(file, (done) => progress(done * READING_SHARE));
    if (read.refused) return { refused: read.refused };
    await store.write(read, (done) => progress(READING_SHARE + done * (1 - READING_SHARE)));
    return { problems: read.problems ?? [] };
  } finally {
    progress(null);
  }
}
