/** Exporting and restoring the save file, with progress. */

import { write } from "../../shared/open-campaign.js";
import { makeHost } from "../host.js";
import { say } from "../i18n.js";
import { storeIn } from "../storage/store.js";
import { newVault } from "../storage/vault.js";

/** @import { OpenCampaign, Progress } from "../../shared/open-campaign.js" */

/** @template Result @param {(progress: Progress) => Promise<Result>} work */
function withProgress(work) {
  const { progress } = makeHost();
  return work(progress).finally(() => progress(null));
}

/** @param {OpenCampaign} campaign @param {boolean} [backup] the campaign from before its migration */
export const exportSave = (campaign, backup) =>
  withProgress((progress) => campaign.exportFile({ backup, progress }));

/** A save file goes into a new compendium, behind the same lock.
 * @param {OpenCampaign} campaign @param {File} file @param {Vault} old @param {string} key */
export const restoreSave = (campaign, file, old, key) =>
  withProgress(async (progress) => {
    const {
      refused,
      name = "",
      problems = [],
      ...writes
    } = await campaign.restore(file, (done) => progress(done / 2));
    if (refused) return { refused };
    const vault = await newVault(old);
    await write(
      storeIn(vault, key, undefined, (done) => progress((1 + done) / 2)),
      writes,
    );
    return { vault, notice: [say("Secrets.Restored", { name }), ...problems].join(" ") };
  });
