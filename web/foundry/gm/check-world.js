/** Tries each part of Foundry that the module relies on, and reports. It leaves nothing behind. */

import { makeHost } from "../host.js";
import { causeOf, escaped, html, ID, say } from "../i18n.js";
import { placesOf } from "../player/cards.js";
import { referee, refereeAnswers } from "../referee/election.js";
import { ask } from "../referee/incoming.js";
import { messageOf } from "../referee/posts.js";
import { started } from "../referee/python.js";
import { EVENT, emit } from "../socket.js";
import { digest, newKey, seal, unseal } from "../storage/cipher.js";
import { storeIn } from "../storage/store.js";
import { currentKey, newVault } from "../storage/vault.js";
import { plain, Window } from "../window.js";
import { playersActors, readActor } from "../world/actors.js";

const PATIENCE_MS = 60_000;
const ECHO_MS = 2000;
const SAMPLE_CARD = `<article class="foreboding-card"><p><span>[</span><span>[</span>1d20]]</p>
  <form data-command="x" data-args='["[[1d20]]"]'><input name="x"><button type="submit">x</button></form></article>`;

/** @param {unknown} condition @param {string} fault @returns {asserts condition} */
function need(condition, fault) {
  if (!condition) throw new Error(fault);
}

/** Each resolves to a remark, or throws. The report is for developers, so it stays in English.
 * @type {Record<string, () => Promise<string | void>>} */
const CHECKS = {
  async Python() {
    await started();
  },
  async Encryption() {
    const key = newKey();
    need((await unseal(key, await seal(key, "text"))) === "text", "the text came back changed");
  },
  async Compendium() {
    const vault = await newVault({ lock: "" });
    try {
      const store = storeIn(vault, newKey());
      await store.put({ a: "1", b: "2" });
      await store.put({ a: "3" });
      await store.archive({ c: "4" });
      await store.drop(["b"]);
      const found = JSON.stringify([await store.load(), await store.read(["c"])]);
      need(found === '[{"blobs":{"a":"3"},"archive":["c"]},{"c":"4"}]', `read back ${found}`);
    } finally {
      await game.packs.get(vault.pack)?.deleteCompendium();
    }
  },
  async "Chat and dice"() {
    const id = foundry.utils.randomID();
    const rolls = [{ faces: 6, results: [2, 5], distinct: true }];
    const data = messageOf({ id, fresh: true, to: [], html: SAMPLE_CARD, gm_html: "", rolls });
    const message = await ChatMessage.create(data, { keepId: true });
    need(message, "no message was made");
    try {
      need(message.id === digest(id), "the message lost its id");
      need(message.rolls[0]?.total === 7, "the roll lost its results");
      const drawn = await message.renderHTML();
      need(placesOf(message).length, "the render hook did not find the card");
      const args = drawn.querySelector("form[data-command]:has(input, button)")?.getAttribute("data-args");
      need(args === '["[[1d20]]"]', "the card lost its controls");
      need(drawn.querySelector("article p")?.textContent === "[[1d20]]", "text was read as a roll");
    } finally {
      await message.delete();
    }
  },
  async Journal() {
    const entry = await JournalEntry.create({ name: "Foreboding" });
    need(entry, "no entry was made");
    try {
      const _id = digest("page");
      await entry.createEmbeddedDocuments("JournalEntryPage", [{ _id, name: "a" }], { keepId: true });
      await entry.updateEmbeddedDocuments("JournalEntryPage", [{ _id, name: "b" }]);
      need(entry.pages.get(_id)?.name === "b", "the page lost its id");
    } finally {
      await entry.delete();
    }
  },
  async Socket() {
    const nonce = foundry.utils.randomID();
    const sender = await new Promise((resolve) => {
      game.socket.on(EVENT, (/** @type {{nonce?: string} | null} */ message, /** @type {string} */ id) => {
        if (message?.nonce === nonce) resolve(id);
      });
      emit([game.user.id], { kind: "echo", nonce });
      setTimeout(resolve, ECHO_MS, null);
    });
    if (sender === null) return "not tried: a message to this user did not come back";
    need(sender === game.user.id, "the server did not say who sent a message");
    return "a message finds its recipient and names its sender";
  },
  async Referee() {
    if (!currentKey()) return "not tried: this browser is locked";
    const { refused } = await ask({ op: "view", place: { screen: "play" } });
    need(!refused, String(refused));
    need(game.socket.connected && (referee || (await refereeAnswers())), "no tab answers");
    return referee ? "this tab" : "another tab";
  },
  async Actors() {
    if (!currentKey()) return "not tried: this browser is locked";
    const { actor: paths = [] } = await ask({ op: "paths" });
    const actors = [...playersActors(), ...game.actors.contents.slice(0, 50)];
    const read = actors.flatMap((actor) => Object.keys(readActor(actor, { actor: paths }).values ?? {}));
    return `${playersActors().length} players' actors; ${new Set(read).size} of ${paths.length} data paths have values`;
  },
  async Tokens() {
    const [actor] = game.actors.contents;
    if (!canvas.scene || !actor) return "not tried: there is no scene in view, or no actor";
    need((await actor.getTokenDocument({ hidden: true })).hidden, "a new token is not hidden");
    need(canvas.tokens && canvas.tokens.hover !== undefined, "there is no canvas.tokens.hover");
    need(canvas.app?.view.addEventListener && canvas.stage?.pivot, "the canvas takes no listener");
    need(TokenDocument.implementation.createCombatants, "there is no createCombatants");
    return undefined;
  },
  async "Tools and keys"() {
    const tools = /** @type {{controls?: any}} */ (ui.controls).controls?.tokens?.tools;
    need(tools?.[`${ID}-lore`], "the lore tool is missing");
    need(game.keybindings.get(ID, "Lore"), "the lore key is missing");
    need(foundry.applications.ux.TextEditor.getDragEventData, "there is no getDragEventData");
  },
  async Time() {
    need(Number.isFinite(game.time.worldTime + game.time.serverTime), "the clocks are not numbers");
  },
};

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
