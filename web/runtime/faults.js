/** Why Python can't run. The build copies these sentences into Foundry's language file. */

export const SENTENCES = {
  Damaged: "The file {name} is cut off or damaged.",
  Unfetched: "The file {name} could not be fetched. Check the connection.",
  Missing: "The file {name} is missing (HTTP {status}).",
  Crashed: "The file {name} is missing, cut off or has crashed. {detail}",
  Silent: "Python stopped answering.",
};

/** An error in English, whose `cause` lets a host say it in another language.
 * @param {keyof SENTENCES} key @param {Record<string, string | number>} [fields] */
export function fault(key, fields = {}) {
  const message = SENTENCES[key].replace(/{(\w+)}/g, (_field, name) => String(fields[name]));
  return new Error(message.trim(), { cause: { key, fields } });
}
