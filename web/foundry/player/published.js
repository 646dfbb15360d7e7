/** The field guide and the guard's grid, put together from published pages. They need no GM online. */

import { makeHost } from "../host.js";
import { escaped, html, ID } from "../i18n.js";
import { plain, Window } from "../window.js";

/** @typedef {"guide" | "grid"} Kind */

/** The journal entry whose pages hold the fragments. */
export const guidesEntry = () => game.journal.get(game.settings.get(ID, "guides").id ?? "");

export const allFragments = () =>
  /** @type {Fragment[]} */ ((guidesEntry()?.pages.contents ?? []).flatMap((page) => page.flags[ID] ?? []));

/** @param {Kind} kind @returns {Fragment[]} those that this user may read, by title */
function fragmentsOf(kind) {
  const mine = (/** @type {string} */ id) => game.actors.get(id)?.isOwner;
  return allFragments()
    .filter(({ key, to }) => key.startsWith(`${kind}/`) && (!to || to.some(mine)))
    .sort((a, b) => a.title.localeCompare(b.title));
}

/** One section for each character, or a single one for what everyone has. @param {Fragment[]} fragments */
function sections(fragments) {
  return [...Map.groupBy(fragments, ({ to }) => game.actors.get(to?.[0] ?? "")?.name ?? "")]
    .map(([name, group]) => {
      const entries = group.map((fragment) => `<div class="${ID}-fragment">${fragment.html}</div>`);
      return `<section class="fb-stack">${name && `<h2>${escaped(name)}</h2>`}${entries.join("")}</section>`;
    })
    .join("");
}

/** @param {Kind} kind */
function compose(kind) {
  const { current } = game.settings.get(ID, "vaults");
  const { now = [], earlier } = Object.groupBy(fragmentsOf(kind), ({ vault }) =>
    vault === current ? "now" : "earlier",
  );
  const search = html("Published.Search");
  const parts = [
    `<input type="search" data-filter=".${ID}-fragment" placeholder="${search}" aria-label="${search}">`,
    sections(now) || `<p>${html(`Published.Empty.${kind}`)}</p>`,
    earlier ? `<details class="${ID}-earlier"><summary>${html("Published.Earlier")}</summary>` : "",
    earlier ? `${sections(earlier)}</details>` : "",
  ];
  return plain(parts.join(""));
}

/** @type {Record<Kind, Window>} */
const windows = {
  guide: new Window("Guide", { width: 520, height: 640 }, makeHost()),
  grid: new Window("Grid", { width: 860, height: 560 }, makeHost()),
};

/** @param {Kind} kind */
export const open = (kind) => windows[kind].open(compose(kind));

const redraw = foundry.utils.debounce(() => {
  for (const kind of /** @type {const} */ (["guide", "grid"])) {
    if (windows[kind].rendered) windows[kind].update(compose(kind));
  }
}, 20);

Hooks.on("createJournalEntryPage", redraw);
Hooks.on("updateJournalEntryPage", redraw);
Hooks.on("deleteJournalEntryPage", redraw);
Hooks.on("foreboding.setting", (key) => void (key !== "posted" && redraw()));
