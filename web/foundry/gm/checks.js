/** The checks of "Check this world": each tries a part of Foundry that the module relies on, and tidies up. */

import { COMMANDS } from "../controls/chat-commands.js";
import { ID } from "../i18n.js";
import { placesOf } from "../player/cards.js";
import { characters } from "../player/fragments.js";
import { referee, refereeAnswers } from "../referee/election.js";
import { ask } from "../referee/incoming.js";
import { messageOf } from "../referee/posts.js";
import { started } from "../referee/python.js";
import { currentKey } from "../sealing/keys.js";
import { EVENT, emit } from "../socket.js";
import { digest, newKey, seal, unseal } from "../storage/cipher.js";
import { storeIn } from "../storage/store.js";
import { newVault } from "../storage/vault.js";
import { playersActors, readActor } from "../world/actors.js";
import { createTokens } from "../world/placing.js";
import { spotInView } from "../world/scenes.js";

const ECHO_MS = 2000;
const DRAWING_MS = 500;
const SAMPLE_CARD = `<article class="foreboding-card"><p><span>[</span><span>[</span>1d20]]</p>
  <form data-command="x" data-args='["[[1d20]]"]'><input name="x"><button type="submit">x</button></form></article>`;

/** @param {unknown} condition @param {string} fault @returns {asserts condition} */
function need(condition, fault) {
  if (!condition) throw new Error(fault);
}

/** @template T @param {string[] | null} to characters, or null for everyone
 * @param {(message: ChatMessage.Implementation, card: string) => Promise<T>} use */
async function withSampleCard(to, use) {
  const id = foundry.utils.randomID();
  const rolls = to ? [{ faces: 6, results: [2, 5], distinct: true }] : [];
  const data = messageOf({ id, fresh: true, to, html: SAMPLE_CARD, gm_html: "", rolls });
  const message = await ChatMessage.create(data, { keepId: true });
  need(message, "no message was made");
  try {
    return await use(message, id);
  } finally {
    await message.delete();
  }
}

/** The next message on the module's socket that passes a test, if one comes soon.
 * @param {(message: Record<string, unknown>, sender: string) => boolean} test
 * @returns {Promise<{message: unknown, sender: string} | undefined>} */
const nextMessage = (test) =>
  new Promise((resolve) => {
    game.socket.on(
      EVENT,
      (/** @type {Record<string, unknown> | null} */ message, /** @type {string} */ sender) => {
        if (message && test(message, sender)) resolve({ message, sender });
      },
    );
    setTimeout(resolve, ECHO_MS);
  });

/** Each resolves to a remark, or throws. The report is for developers, so it stays in English.
 * @type {Record<string, () => Promise<string | void>>} */
export const CHECKS = {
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
  "Chat and dice": () =>
    withSampleCard([], async (message, id) => {
      need(message.id === digest(id), "the message lost its id");
      need(message.rolls[0]?.total === 7, "the roll lost its results");
      const drawn = await message.renderHTML();
      need(placesOf(message).length, "the render hook did not find the card");
      const args = drawn.querySelector("form[data-command]:has(input, button)")?.getAttribute("data-args");
      need(args === '["[[1d20]]"]', "the card lost its controls");
      need(drawn.querySelector("article p")?.textContent === "[[1d20]]", "text was read as a roll");
    }),
  async "Chat command"() {
    const word = foundry.utils.randomID().toLowerCase();
    let heard = false;
    COMMANDS[word] = () => {
      heard = true;
    };
    try {
      await /** @type {{processMessage(text: string): Promise<unknown>}} */ (
        /** @type {unknown} */ (ui.chat)
      ).processMessage(`/fb ${word}`);
      need(heard, "/fb did not reach the module");
    } finally {
      delete COMMANDS[word];
    }
  },
  async "A player's view"() {
    const player = game.users.find((user) => user.active && !user.isGM);
    if (!player) return "not tried: no player is connected";
    return withSampleCard(null, async (message) => {
      await new Promise((drawn) => setTimeout(drawn, DRAWING_MS));
      const answer = nextMessage((heard, sender) => heard.kind === "checked" && sender === player.id);
      emit([player.id], { kind: "check", message: message.id });
      const view = /** @type {import("../player/world-check.js").PlayersView | undefined} */ (
        (await answer)?.message
      );
      need(view, "their browser did not answer");
      need(view.card, "a card was not drawn there");
      need(view.characters === characters().size, "what is published did not reach them");
      need(!view.wrong, `${view.wrong} nameplates show a name that should be hidden`);
      return `it draws cards, reads what is published, and labels ${view.nameplates} nameplates`;
    });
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
    const echo = nextMessage((message) => message.nonce === nonce);
    emit([game.user.id], { kind: "echo", nonce });
    const heard = await echo;
    if (!heard) return "not tried: a message to this user did not come back";
    need(heard.sender === game.user.id, "the server did not say who sent a message");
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
    const [{ scene }, spot] = [canvas, spotInView()];
    const actor = game.actors.find((each) => !each.hasPlayerOwner);
    if (!scene || !spot || !actor) return "not tried: there is no scene in view, or no actor";
    const id = foundry.utils.randomID();
    await createTokens(scene, actor, [id], spot);
    const token = scene.tokens.get(id);
    need(token, "a token was not placed, or lost its id");
    const { hidden, elevation } = token;
    await token.delete();
    need(hidden, "a new token is not hidden");
    need(!spot.level || elevation === spot.level.elevation, "a new token is not at its level's elevation");
    need(canvas.tokens && canvas.tokens.hover !== undefined, "there is no canvas.tokens.hover");
    need(canvas.app?.view.addEventListener && canvas.stage?.pivot, "the canvas takes no listener");
    need(TokenDocument.implementation.createCombatants, "there is no createCombatants");
    return undefined;
  },
  async "Tools and keys"() {
    const tools = /** @type {{controls?: {tokens?: {tools: Record<string, unknown>}}}} */ (ui.controls)
      .controls?.tokens?.tools;
    need(tools?.[`${ID}-lore`], "the lore tool is missing");
    need(game.keybindings.get(ID, "Lore"), "the lore key is missing");
    need(foundry.applications.ux.TextEditor.getDragEventData, "there is no getDragEventData");
    need(foundry.applications.sidebar.apps.ChatPopout, "there is no ChatPopout");
    need(typeof ui.sidebar?.expanded === "boolean", "the sidebar does not say whether it is open");
  },
  async Time() {
    need(Number.isFinite(game.time.worldTime + game.time.serverTime), "the clocks are not numbers");
  },
};
