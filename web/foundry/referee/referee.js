/** One tab's term as referee: commands one at a time, each saved, then posted and published. */

import { oneAtATime } from "../../runtime/queue.js";
import { OpenCampaign, write } from "../../shared/open-campaign.js";
import { describe, find, party, senderOf, tokenFor } from "../gm/actors.js";
import { causeOf, notify, refusal, say } from "../i18n.js";
import { digest } from "../storage/cipher.js";
import { storeIn } from "../storage/store.js";
import { newVault } from "../storage/vault.js";
import { markPosted, post, postMissed } from "./posts.js";
import { publish, publishMissed } from "./publish.js";
import { door, started, surviving } from "./python.js";

/** @typedef {import("../../shared/bind.js").Json} Json */

const CATCH_UP_MS = 300;
const TAKES_NO_ACTORS = ["undo", "redo"];
const PASSES_TIME = ["pass-turn", "pass-time"];

const inCombat = () =>
  game.combats.some(({ started, scene }) => started && (!scene || scene.active || scene.isView));

/** Python's strings in this user's language: those under FOREBODING.Words, matched by key with the English. */
async function words() {
  if (game.i18n.lang === "en") return {};
  const english = await foundry.utils.fetchJsonWithTimeout(
    new URL("lang/words/en.json", import.meta.url).href,
  );
  return Object.fromEntries(
    Object.entries(/** @type {Json} */ (english).FOREBODING.Words).flatMap(([key, text]) => {
      const path = `FOREBODING.Words.${key}`;
      return game.i18n.has(path, false) ? [[text, game.i18n.localize(path)]] : [];
    }),
  );
}

export class Referee {
  /** Whether Python has yet to open the campaign. */
  starting = true;
  #term = new AbortController();
  #queue = oneAtATime();
  /** @type {import("../gm/actors.js").Paths} */
  #paths = { actor: [], item: [] };
  #caughtUp = false;
  /** @type {Json} */
  #opening = { host: { has_actors: true, has_scenes: true, has_chat: true } };
  #keeper;
  #vault;
  #key;
  #changed;

  /** @param {Vault} vault @param {string} key
   * @param {(posts: import("./posts.js").Post[], id?: string) => void} changed tells every GM's tab */
  constructor(vault, key, changed) {
    this.#vault = vault;
    this.#key = key;
    this.#changed = changed;
    const { signal } = this.#term;
    const fenced = async (/** @type {Json} */ request) => {
      await started();
      signal.throwIfAborted();
      return door(request);
    };
    this.#keeper = new OpenCampaign(fenced, storeIn(vault, key, signal), {
      opening: this.#opening,
      unsaved: (error) => say("Refused.Unsaved", { cause: causeOf(error) }),
      checkpointFailed: (error) =>
        signal.aborted || notify(say("Refused.Unshelved", { cause: causeOf(error) }), true),
    });
    this.reopen();
  }

  stepDown() {
    this.#term.abort();
  }

  /** Read the store afresh, before any request that has yet to run. */
  reopen() {
    this.starting = true;
    this.#caughtUp = false;
    this.#unasked(async () => ({}));
  }

  /** Resolves to the reply, or to null if the term ended first: then the request is the next referee's.
   * @param {string} id @param {Json} request @param {User.Implementation} user */
  answer(id, request, user) {
    return this.#inTurn(async () => {
      if (request.op === "restore") return this.#restore(request.file);
      if (request.op === "export") return this.#keeper.export({ backup: request.backup });
      const live = await this.#readLive(request, user);
      if (live.refused) return live;
      if (!request.op) return this.#send(id, request, live, user);
      if (request.op === "paths") return this.#keeper.ask({ op: "paths", system: game.system.id });
      if (request.op === "posts") return this.#keeper.ask({ op: "posts" });
      return this.#keeper.ask({ op: "view", place: request.place, viewer: senderOf(user), ...live });
    }, request.op !== "restore");
  }

  /** @param {() => Promise<Json>} job @param {boolean} [opened] whether it needs the campaign open
   * @returns {Promise<Json | null>} */
  #inTurn(job, opened = true) {
    const run = async () => {
      const refused = opened && this.starting && (await this.#open());
      return refused ? { refused } : job();
    };
    return this.#queue(() => surviving(run))
      .catch((error) => ({ ...refusal("Refused.Failed", { cause: causeOf(error) }), failed: true }))
      .then((reply) => (this.#term.signal.aborted ? null : reply));
  }

  /** Work that nobody waits for, so the GM is told if it fails. @param {() => Promise<Json>} job */
  #unasked(job) {
    this.#inTurn(job).then((reply) => reply?.refused && notify(reply.refused, true));
  }

  /** @returns {Promise<string | undefined>} why the campaign won't open */
  async #open() {
    this.#opening.language = game.i18n.lang;
    this.#opening.translation ??= await words();
    const { refused, empty, problems = [] } = await this.#keeper.open();
    if (refused) return refused;
    for (const problem of problems) notify(problem, true);
    if (empty) {
      const args = { name: game.world.title, starter: true, party: false };
      const begun = await this.#keeper.send({ sender: senderOf(game.user), command: "begin", args });
      if (begun.refused) return begun.refused;
      await markPosted(this.#vault, []);
    }
    await this.#readPaths();
    const refresh = { sender: senderOf(game.user), command: "refresh-actors" };
    await this.#keeper.send({ ...refresh, ...(await this.#readLive(refresh, game.user)) });
    this.starting = false;
    // Requests that are already waiting go first.
    setTimeout(() => this.#unasked(() => this.#catchUp(!problems.length)), CATCH_UP_MS);
    return undefined;
  }

  async #readPaths() {
    const { actor = [], item = [] } = await this.#keeper.ask({ op: "paths", system: game.system.id });
    this.#paths = { actor, item };
  }

  /** Finish showing whatever an earlier term saved. @param {boolean} sound */
  async #catchUp(sound) {
    const { posts = [] } = await this.#keeper.ask({ op: "posts" });
    this.#changed(posts);
    this.#term.signal.throwIfAborted();
    await postMissed(this.#vault, posts);
    this.#caughtUp = true;
    await publishMissed(this.#vault.pack, sound, (after) => this.#keeper.ask({ op: "published", after }));
    return {};
  }

  /** The token and the actors that a request names, from the documents.
   * @param {Json} request @param {User.Implementation} user @returns {Promise<Json>} */
  async #readLive(request, user) {
    const members = request.op || TAKES_NO_ACTORS.includes(request.command) ? [] : party();
    const actors = members.map((actor) => describe(actor, this.#paths));
    const live = { system: game.system.id, secret: digest(`drafts/${this.#key}`), actors };
    const dropped = await find(request.dropped?.uuid);
    if (dropped instanceof Actor) {
      live.actors.push({
        ...describe(dropped, this.#paths),
        character: Boolean(request.dropped.character),
      });
    }
    if (!request.token) return live;
    const token = tokenFor(request.token, user);
    if (!token) return refusal("Refused.Unseen");
    const actor = token.baseActor ?? token.actor;
    if (!actor) return refusal("Refused.NoActor");
    return { ...live, token: { id: token.uuid, hidden: token.hidden, actor: describe(actor, this.#paths) } };
  }

  /** @param {string} id @param {Json} request @param {Json} live @param {User.Implementation} user */
  async #send(id, { command, args }, live, user) {
    const sent = PASSES_TIME.includes(command) && inCombat() ? { ...args, quiet: true } : args;
    const result = await this.#keeper.send({ id, sender: senderOf(user), command, args: sent, ...live });
    const { posts = [], publish: fragments = {}, ...reply } = result;
    if (reply.refused) return reply;
    this.#term.signal.throwIfAborted();
    this.#changed(posts, id);
    await this.#show(posts, fragments);
    if (user.isGM) await this.#readPaths(); // the GM may have mapped a field
    Hooks.callAll("foreboding.command", command, user);
    return reply;
  }

  /** The command is saved by now, so a failure here is put right by the next catching up.
   * @param {import("./posts.js").Post[]} posts @param {import("./publish.js").Fragments} fragments */
  async #show(posts, fragments) {
    try {
      await post(posts);
      const fresh = posts.filter((each) => each.fresh);
      const marked = this.#caughtUp && fresh.length && markPosted(this.#vault, fresh);
      await Promise.all([marked, publish(this.#vault.pack, fragments)]);
    } catch (error) {
      this.reopen();
      notify(say("Refused.Unposted", { cause: causeOf(error) }), true);
    }
  }

  /** A save file goes into a new compendium, behind the same lock. @param {string} file */
  async #restore(file) {
    const restored = await this.#keeper.restore(file);
    if (restored.refused) return restored;
    const vault = await newVault(this.#vault);
    await write(storeIn(vault, this.#key), restored);
    return {
      vault,
      notice: [say("Secrets.Restored", { name: restored.name }), ...(restored.problems ?? [])].join(" "),
    };
  }
}
