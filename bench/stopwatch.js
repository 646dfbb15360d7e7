/** Runs in a host's page. It works controls as Python's templates write them, and times them. */

const TROUBLE = "#toast [role=alert], #notifications .warning, .foreboding-plain [role=alert]";
const PATIENCE_MS = 300_000;
const CARD = "article.foreboding-card";

/** Resolves once a change under `node` makes the condition true. */
const until = (node, condition) =>
  new Promise((done, fail) => {
    const timer = setTimeout(() => fail(new Error(`Still waiting for ${condition}`)), PATIENCE_MS);
    const observer = new MutationObserver(() => {
      if (!condition()) return;
      observer.disconnect();
      clearTimeout(timer);
      done();
    });
    observer.observe(node, { subtree: true, childList: true, attributeFilter: ["aria-busy", "id"] });
  });

/** A dialog that was not asked for is a question, so the work was not done. */
function refuseTrouble(wantsDialog = false) {
  const trouble = document.querySelector(wantsDialog ? TROUBLE : `${TROUBLE}, dialog[open]`);
  if (trouble) throw new Error(trouble.textContent);
}

/** Milliseconds since `start`, with the page laid out. What was refused has no time. */
function stop(start, wantsDialog) {
  document.body.getBoundingClientRect();
  const time = performance.now() - start;
  refuseTrouble(wantsDialog);
  return time;
}

const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

function addForm(screen, data) {
  const form = document.querySelector(screen).appendChild(document.createElement("form"));
  Object.assign(form.dataset, data);
  return form;
}

function work(form) {
  const over = until(form, () => !form.ariaBusy);
  form.requestSubmit();
  return over.then(() => form.remove());
}

const longTasks = [];
const taskObserver = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
taskObserver.observe({ type: "longtask" });

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => {
  const made = await instantiate(...given);
  if (made.exports?._PyRuntime) stopwatch.pythonMemory = made.exports.memory;
  return made;
};

window.print = () => {}; // laying out the pages is the browser's own work

window.stopwatch = {
  addUpload(many) {
    const name = many ? 'name="files[]" multiple' : 'name="file"';
    document.body.insertAdjacentHTML(
      "beforeend",
      `<input type="file" ${name} id="upload" data-max-mb="999">`,
    );
  },

  async longestTask() {
    await painted();
    const tasks = [...longTasks.splice(0), ...taskObserver.takeRecords()];
    return Math.max(0, ...tasks.map(({ duration }) => duration));
  },

  /** Submit a form with these data attributes, and any upload, from a host's screen.
   * Resolves to the time until its work is over, and until there is a new card in `cardsIn`. */
  async submit(screen, data, cardsIn) {
    document.querySelector("dialog[open]")?.close();
    await painted();
    const form = addForm(screen, data);
    form.append(...document.querySelectorAll("#upload"));
    const cards = () => [...document.querySelectorAll(`${cardsIn} ${CARD}`)].map(({ id }) => id);
    const old = new Set(cardsIn && cards());
    const start = performance.now();
    const dealt =
      cardsIn && until(document, () => cards().some((id) => !old.has(id))).then(() => stop(start));
    return Promise.all([work(form).then(() => stop(start, "dialog" in data)), dealt]);
  },

  async submitAll(screen, controls) {
    for (const data of controls) await work(addForm(screen, data)).then(() => refuseTrouble());
  },

  /** From navigation to `data-ready`. */
  pageReady: new Promise((done) => {
    const note = () => done(performance.now());
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
  }),

  /** In Foundry, roll as soon as the world is ready. Resolves to the time from then to the card. */
  firstResult: () =>
    new Promise((done, fail) => {
      Hooks.once("ready", () => performance.mark("world-ready"));
      Hooks.once("foreboding.card", () => done(performance.measure("first", "world-ready").duration));
      Hooks.once("foreboding.ready", async (api) => {
        fail(new Error(JSON.stringify(await api.send("roll-encounter", { lair: "Run" }))));
      });
    }),
};

addEventListener("DOMContentLoaded", () => {
  if (window.standIn && sessionStorage.rollAtOnce) stopwatch.rolled = stopwatch.firstResult();
});
