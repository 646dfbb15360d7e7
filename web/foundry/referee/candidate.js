/** One tab's part in choosing the referee. It knows nothing of Foundry: election.js gives it the world. */

export const PING_MS = 2500;

/**
 * @typedef {{user?: string, tab?: string, since?: number}} Holder
 * @typedef {object} World
 * @property {() => {user: string, tab: string}} self
 * @property {() => Holder} holder the latest claim that the server has taken
 * @property {(holder: Holder) => Promise<unknown>} claim
 * @property {() => string | undefined} campaign the one in use, if this browser can open it
 * @property {(user: string) => boolean} isOnline
 * @property {() => boolean} isConnected
 * @property {() => void} ping
 * @property {() => void} beginTerm
 * @property {() => void} endTerm
 */

export class Candidate {
  /** The campaign that this tab referees. @type {string | undefined} */
  #term;
  #claims = 0;
  /** @type {Promise<boolean> | null} */
  #pinging = null;
  hearPong = () => {};
  #world;

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /** Whether this tab has claimed to be the referee, and has yet to hear back. */
  get isClaiming() {
    return this.#claims > 0;
  }

  stepDown() {
    if (this.#term) this.#world.endTerm();
    this.#term = undefined;
  }

  /** Start or end this tab's term, as the world now says. */
  follow() {
    const world = this.#world;
    const wanted = world.holder().tab === world.self().tab ? world.campaign() : undefined;
    if (wanted === this.#term) return;
    this.stepDown();
    this.#term = wanted;
    if (wanted) world.beginTerm();
  }

  async claim() {
    if (!this.#world.campaign()) return;
    this.#claims += 1;
    try {
      await this.#world.claim({ ...this.#world.self(), since: Date.now() });
    } finally {
      this.#claims -= 1;
    }
  }

  /** Resolves to whether another tab is the referee and is alive. */
  refereeAnswers() {
    if (!this.#world.isOnline(this.#world.holder().user ?? "")) return Promise.resolve(false);
    this.#pinging ??= new Promise((resolve) => {
      this.hearPong = () => resolve(true);
      setTimeout(() => resolve(false), PING_MS);
      this.#world.ping();
    }).finally(() => {
      this.#pinging = null;
    });
    return this.#pinging;
  }

  /** Become the referee if the last one has gone. */
  async fillVacancy() {
    const world = this.#world;
    const { since } = world.holder();
    const vacant = () =>
      !this.#term && !this.isClaiming && world.isConnected() && world.holder().since === since;
    if (world.campaign() && vacant() && !(await this.refereeAnswers()) && vacant()) await this.claim();
  }

  /** A GM's newest tab takes over from their own older one, which a reload has usually closed. */
  stand() {
    const own = this.#world.holder().user === this.#world.self().user;
    return own && !this.#term ? this.claim() : this.fillVacancy();
  }
}
