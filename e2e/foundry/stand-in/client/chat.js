/** Chat messages, their enrichment, and the log. */

import { ApplicationV2 } from "./applications.js";
import { Roll } from "./dice.js";
import { Document, define } from "./documents.js";
import { Hooks } from "./hooks.js";
import { element, onlyKeys, strict } from "./strict.js";

const ENRICHED = /\[\[.*?\]\]|[@&]\w+\[[^\]]+\]|https?:\/\/\S+/;

/** Rolls, links and addresses within a text node become anchors. */
function enrich(root) {
  for (const node of [...root.childNodes]) {
    if (node.nodeType !== Node.TEXT_NODE) enrich(node);
    else if (ENRICHED.test(node.data)) node.replaceWith(element("a", { className: "enriched" }, "enriched"));
  }
  return root;
}

export const log = element("ol", { id: "chat-log", className: "chat-log themed theme-light" });

export const chatNotices = element("ol", { id: "chat-notifications", className: log.className });

export const sidebar = strict("ui.sidebar", {
  expanded: true,
  collapse() {
    sidebar.expanded = false;
    log.parentElement.style.display = "none";
  },
});

const popouts = new Set();

export class ChatPopout extends ApplicationV2 {
  constructor({ message }) {
    const position = { width: 300, left: 800 };
    super({ id: `chat-popout-${message.id}`, classes: ["chat-popout"], window: { title: "Chat" }, position });
    this.message = message;
    popouts.add(this);
  }
  _renderHTML() {
    return this.message.renderHTML();
  }
  _replaceHTML(item, content) {
    content.replaceChildren(element("ol", { className: log.className }, item));
  }
}

class ChatMessage extends Document {
  static defaults = { content: "", whisper: [], rolls: [], blind: false };
  #drawn = null;

  static getSpeakerActor({ scene, token, actor }) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static createDocuments(messages, options) {
    const prepare = (data) => {
      onlyKeys("a message", data, ["_id", "content", "flags", "speaker", "whisper", "rolls", "sound"]);
      const content = data.content.replaceAll(/\[\[[^/].*?]{2,3}/g, '<a class="enriched">rolled</a>');
      const speaker = data.speaker ?? { alias: canvas.tokens.controlled[0]?.document.name ?? game.user.name };
      return { ...data, content, speaker, author: game.user.id };
    };
    return ChatMessage.send("create", messages.map(prepare), options);
  }

  pick(source, fields) {
    const rolls = source.rolls.map(({ terms }) => Roll.fromTerms(terms));
    return { ...super.pick(source, fields), author: game.users.get(source.author), rolls };
  }
  get isContentVisible() {
    return !this.whisper.length || this.whisper.includes(game.user.id) || this.author === game.user;
  }

  async renderHTML() {
    const innerHTML = this.isContentVisible ? this.content : "Rolled privately";
    const content = enrich(element("div", { className: "message-content", innerHTML }));
    const sender = element("h4", { className: "message-sender" }, this.speaker.alias);
    const header = element("header", { className: "message-header" }, sender);
    const item = element(
      "li",
      { className: `chat-message message flexcol${this.whisper.length ? " whisper" : ""}` },
      header,
      content,
    );
    item.dataset.messageId = this.id;
    Hooks.callAll("renderChatMessageHTML", this, item, {});
    Hooks.callAll("renderChatMessage", this, item, {});
    if (game.system.id !== "dnd5e") return item;
    // dnd5e draws the speaker afresh, after the hook.
    await null;
    item.classList.add("dnd5e2");
    sender.replaceChildren(element("img", { alt: this.speaker.alias, hidden: true }), this.speaker.alias);
    Hooks.callAll("dnd5e.renderChatMessage", this, item);
    return item;
  }

  async changed() {
    const visible = game.messages.has(this.id) && (this.isContentVisible || this.rolls.length);
    const item = visible ? await this.renderHTML() : "";
    if (item && !this.#drawn && game.ready && !sidebar.expanded) this.#notify();
    if (this.#drawn) this.#drawn.replaceWith(item);
    else log.append(item);
    for (const popout of popouts) if (popout.message === this) popout.render();
    this.#drawn = item || null;
    log.scrollTop = log.scrollHeight;
  }

  /** With the chat out of sight, a new message shows for five seconds. */
  async #notify() {
    const item = await this.renderHTML();
    chatNotices.append(item);
    setTimeout(() => item.remove(), 5000);
  }
}

define({ ChatMessage });

/** Only v14 has a registry of commands, and there the hook is given HTML. */
export const ChatLog = standIn.generation >= 14 ? { CHAT_COMMANDS: {} } : {};

export async function processMessage(text) {
  if (!Hooks.call("chatMessage", log, standIn.generation >= 14 ? `<p>${text}</p>` : text, {})) return;
  for (const [name, { rgx, fn }] of Object.entries(ChatLog.CHAT_COMMANDS ?? {})) {
    const match = text.match(rgx);
    if (match && (await fn(name, match, {}, {})) === false) return;
  }
  if (text.startsWith("/")) ui.notifications.warn(`${text} is not a valid chat message command.`);
  else ChatMessage.create({ content: text });
}

export const box = element("input", {
  id: "chat-message",
  ariaLabel: "Chat",
  onkeydown(event) {
    if (event.key !== "Enter") return;
    processMessage(box.value);
    box.value = "";
  },
});
