/** Chat messages, their enrichment, and the log. */

import { Roll } from "./dice.js";
import { Document, define } from "./documents.js";
import { Hooks } from "./hooks.js";
import { element, onlyKeys } from "./strict.js";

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

class ChatMessage extends Document {
  static defaults = { content: "", whisper: [], rolls: [] };
  #drawn = null;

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
    const header = element("header", { className: "message-header" }, this.speaker.alias);
    const item = element(
      "li",
      { className: `chat-message${this.whisper.length ? " whisper" : ""}` },
      header,
      content,
    );
    item.dataset.messageId = this.id;
    Hooks.callAll("renderChatMessageHTML", this, item, {});
    return item;
  }

  async changed() {
    const visible = game.messages.has(this.id) && (this.isContentVisible || this.rolls.length);
    const item = visible ? await this.renderHTML() : "";
    if (this.#drawn) this.#drawn.replaceWith(item);
    else log.append(item);
    this.#drawn = item || null;
    log.scrollTop = log.scrollHeight;
  }
}

define({ ChatMessage });

/** Only v14 has a registry of commands, and there the hook is given HTML. */
export const ChatLog = standIn.generation >= 14 ? { CHAT_COMMANDS: {} } : {};

async function say(text) {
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
    say(box.value);
    box.value = "";
  },
});
