/** One tab's term as referee: commands one at a time, each saved, then posted and published. */

import { oneAtATime } from "../../runtime/queue.js";
import { surviving } from "../../runtime/watched-worker.js";
import { follow } from "../../shared/bind.js";
import { newId, OpenCampaign } from "../../shared/open-campaign.js";
import { makeHost } from "../host.js";
import { causeOf, ID, notify, refusal, say } from "../i18n.js";
import { digest } from "../storage/cipher.js";
import { storeIn } from "../storage/store.js";
import { senderOf } from "../world/actors.js";
import { linkNamesakes, placeMonsters } from "../world/placing.js";
import { followScene, followTime, readWorld } from "../world/reading.js";
import { Inbox } from "./inbox.js";
import { markPosted, post, postMissed } from "./posts.js";
import { Publisher } from "./publish.js";
import { callPython, started } from "./python.js";
import { reseal } from "./reseal.js";
import { exportSave, restoreSave } from "./save-files.js";
import { words } from "./words.js";

/** @import { OpenRequest, PathsReply, Post } from "../../shared/protocol.js" */
/** @import { CommandRequest, RefereeReply, RefereeRequest } from "../referee-protocol.js" */
/** @import { Fragments } from "./pages.js" */

const CATCH_UP_MS = 300;

export class Referee {
  /** Whether Python has yet to open the campaign. */
  starting = true;
  inbox = new Inbox(
    () => this.starting,
    () => refusal("Refused.TooMany"),
  );
  #term = new AbortController();
  #queue = oneAtATime();
  /** @type {PathsReply} */
  #paths = {};
  /** The last record that the pages show, once the term has caught up. @type {string | undefined} */
  #published;
  /** @type {OpenRequest} */
  #opening = { host: { has_actors: true, has_scenes: true, has_chat: true } };
  #campaign;
  #vault;
  #key;
  #changed;
  #publisher;

  /** @param {Vault} vault @param {string} key
   * @param {(posts: Post[], id?: string) => void} changed tells every GM's tab */
  constructor(vault, key, changed) {
    this.#vault = vault;
    this.#key = key;
    this.#changed = changed;
    const { signal } = this.#term;
    this.#publisher = new Publisher(vault.pack, key, signal);
    const fenced = async (/** @type {object} */ request) => {
      await started();
      signal.throwIfAborted();
      return callPython(request);
    };
    this.#campaign = new OpenCampaign(fenced, storeIn(vault, key, signal), {
      opening: this.#opening,
      unsaved: (error) => say("Refused.Unsaved", { cause: causeOf(error) }),
      checkpointFailed: (error) =>
        signal.aborted || notify(say("Refused.Unarchived", { cause: causeOf(error) }), true),
    });
    this.reopen();
  }

  stepDown() {
    this.#term.abort();
  }

  /** Read the store afresh, before any request that has yet to run. */
  reopen() {
    this.starting = true;
    this.#published = undefined;
    this.#unasked(async () => ({}));
  }

  /** Call it when a character's owners may have changed. */
  reseal() {
    this.#unasked(() => reseal(this.#key, true).then(() => ({})));
  }

  /** Draw every page again, as after someone has deleted one. */
  republish() {
    this.#unasked(async () => {
      this.#published &&= await this.#publisher.publishMissed(false, (after) => this.#draw(after));
      return {};
    });
  }

  /** Resolves to the reply, or to null if the term ended first: then the request is the next referee's.
   * @param {string} id @param {RefereeRequest} request @param {User.Implementation} user */
  answer(id, request, user) {
    return this.#inTurn(async () => {
      switch (request.op) {
        case undefined:
          return this.#command(request, user, id);
        case "restore":
          return restoreSave(this.#campaign, request.file, this.#vault, this.#key);
        case "export":
          return exportSave(this.#campaign, request.backup);
        case "paths":
          return this.#paths;
        case "posts":
          return this.#campaign.ask({ op: "posts" });
        case "place":
          return placeMonsters(request.placing, request.spot, this.#inThisTurn);
        default: {
          const world = await this.#readWorld({ token: request.token }, user);
          if (world.refused) return world;
          return this.#campaign.ask({ op: "view", place: request.place, viewer: senderOf(user), ...world });
        }
      }
    }, request.op !== "restore");
  }

  /** For work that takes several steps within one turn. @returns {import("../world/placing.js").Campaign} */
  get #inThisTurn() {
    return { ask: this.#campaign.ask, send: (request) => this.#send(request, game.user) };
  }

  get turnSeconds() {
    return this.#paths.turn_seconds;
  }

  /** @param {() => Promise<RefereeReply>} job @param {boolean} [opened] whether it needs the campaign open
   * @returns {Promise<RefereeReply | null>} */
  #inTurn(job, opened = true) {
    const run = async () => {
      const refused = opened && this.starting && (await this.#open());
      return refused ? { refused } : job();
    };
    return this.#queue(() => surviving(run))
      .catch((error) => ({ ...refusal("Refused.Failed", { cause: causeOf(error) }), failed: true }))
      .then((reply) => (this.#term.signal.aborted ? null : reply));
  }

  /** Work that nobody waits for, so the GM is told if it fails. @param {() => Promise<RefereeReply>} job */
  #unasked(job) {
    this.#inTurn(job).then((reply) => reply?.refused && notify(reply.refused, true));
  }

  /** @returns {Promise<string | undefined>} why the campaign won't open */
  async #open() {
    this.#opening.language = game.i18n.lang;
    this.#opening.translation ??= await words();
    const { refused, empty, problems = [] } = await this.#campaign.open();
    if (refused) return refused;
    for (const problem of problems) notify(problem, true);
    if (empty) {
      const args = { name: game.world.title, starter: true, party: false };
      const begun = await this.#campaign.send({ sender: senderOf(game.user), command: "begin", args });
      if (begun.refused) return begun.refused;
      await markPosted(this.#vault, []);
    }
    await this.#readPaths();
    // The world may have moved on while no tab refereed. A campaign that was put aside did not live through that.
    const wasInUse = game.settings.get(ID, "posted").vault === this.#vault.pack;
    for (const request of [{ command: "refresh-actors" }, followScene(), followTime(wasInUse)]) {
      follow(makeHost(), await this.#send(request, game.user));
    }
    this.starting = false;
    // Requests that are already waiting go first.
    setTimeout(() => this.#unasked(() => this.#catchUp(!problems.length)), CATCH_UP_MS);
    return undefined;
  }

  async #readPaths() {
    this.#paths = await this.#campaign.ask({ op: "paths", system: game.system.id });
  }

  /** Finish showing whatever an earlier term saved. @param {boolean} sound */
  async #catchUp(sound) {
    const { posts = [] } = await this.#campaign.ask({ op: "posts" });
    this.#changed(posts);
    this.#term.signal.throwIfAborted();
    await reseal(this.#key);
    await postMissed(this.#vault, this.#key, posts);
    this.#published = await this.#publisher.publishMissed(sound, (after) => this.#draw(after));
    Hooks.callAll("foreboding.opened");
    return {};
  }

  /** @param {string} [after] a record's id, for only the fragments that have changed since */
  async #draw(after) {
    const { refused, publish: fragments = {}, last } = await this.#campaign.ask({ op: "published", after });
    if (refused) throw new Error(refused);
    return { fragments, last };
  }

  /** @param {Partial<CommandRequest>} request @param {User.Implementation} user */
  async #readWorld(request, user) {
    const world = await readWorld(request, user, this.#paths);
    return world.refused ? world : { ...world, secret: digest(`drafts/${this.#key}`) };
  }

  /** @param {CommandRequest} request @param {User.Implementation} user @param {string} id */
  async #command(request, user, id) {
    const reply = await this.#send(request, user, id);
    if (reply.refused) return reply;
    const imports = request.command === "apply-import" || request.args?.job === "import-job";
    if (imports && !reply.again) await linkNamesakes(this.#inThisTurn);
    if (user.isGM) await this.#readPaths(); // the GM may have mapped a field
    Hooks.callAll("foreboding.command", request.command, user);
    return reply;
  }

  /** @param {CommandRequest} request @param {User.Implementation} user @param {string} [id]
   * @returns {Promise<RefereeReply>} */
  async #send(request, user, id = newId()) {
    const world = await this.#readWorld(request, user);
    if (world.refused) return world;
    const { command, args } = request;
    const [sender, publish_now] = [senderOf(user), !this.#published];
    const result = await this.#campaign.send({ id, sender, command, args, publish_now, ...world });
    const { posts = [], publish: fragments = {}, ...reply } = result;
    if (reply.refused) return reply;
    this.#term.signal.throwIfAborted();
    this.#changed(posts, id);
    await this.#show(posts, fragments);
    return reply;
  }

  /** Once the term has caught up, the guides are drawn only after the cards are shown. @param {Fragments} drawn */
  async #publish(drawn) {
    const after = this.#published;
    const { fragments, last } = after ? await this.#draw(after) : { fragments: drawn };
    await this.#publisher.publish(fragments);
    this.#published &&= last;
  }

  /** The command is saved by now, so a failure here is put right by the next catching up.
   * @param {Post[]} posts @param {Fragments} fragments */
  async #show(posts, fragments) {
    try {
      await post(this.#key, posts);
      const fresh = posts.filter((each) => each.fresh);
      const marked = this.#published && fresh.length && markPosted(this.#vault, fresh);
      await Promise.all([marked, this.#publish(fragments)]);
    } catch (error) {
      this.#term.signal.throwIfAborted();
      this.reopen();
      notify(say("Refused.Unposted", { cause: causeOf(error) }), true);
    }
  }
}
