/** The window of "Check this world", with a report that a GM can paste into a bug report. */

import { makeHost } from "../host.js";
import { causeOf, escaped, html, say } from "../i18n.js";
import { plain, Window } from "../window.js";
import { CHECKS } from "./checks.js";

const PATIENCE_MS = 60_000;

/** @param {string} name @param {() => Promise<string | void>} check */
async function line(name, check) {
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, "no answer in a minute"));
  try {
    const remark = await Promise.race([check(), late]);
    return `ok      ${name}${remark ? `: ${remark}` : ""}`;
  } catch (error) {
    return `FAILED  ${name}: ${causeOf(error)}`;
  }
}

function surroundings() {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Foundry ${game.version}, ${game.system.id} ${game.system.version}`,
    `Modules: ${modules.join(", ")}`,
    navigator.userAgent,
    `Secure context: ${isSecureContext}. Files on another origin: ${!import.meta.url.startsWith(`${origin}/`)}`,
    "",
  ];
}

const lines = /** @type {string[]} */ ([]);

const report = new Window(
  "Check",
  { width: 640 },
  {
    ...makeHost(),
    async host() {
      await game.clipboard.copyPlainText(lines.join("\n"));
      return { notice: say("Check.Copied") };
    },
  },
);

/** @param {string} key */
const compose = (key) =>
  plain(`<p role="status">${html(key)}</p>
    <textarea readonly rows="18" aria-label="${html("Windows.Check")}">${escaped(lines.join("\n"))}</textarea>
    <button type="button" class="fb-button" data-host="copy">${html("Check.Copy")}</button>`);

export async function checkWorld() {
  lines.splice(0, lines.length, ...surroundings());
  await report.open(compose("Check.Running"));
  for (const [name, check] of Object.entries(CHECKS)) lines.push(await line(name, check));
  await report.update(
    compose(lines.some((each) => each.startsWith("FAILED")) ? "Check.Failed" : "Check.Passed"),
  );
}
