/** The field guide and the guard's grid, put together from published pages. They need no GM online. */

import { escaped, html, ID } from "../i18n.js";
import { plain, Window } from "../window.js";
import { fragmentsOf } from "./fragments.js";

/** @typedef {"guide" | "grid"} Kind */

const SIZES = { guide: { width: 520, height: 640 }, grid: { width: 860, height: 560 } };

/** One section for each character, or a single one for what everyone has. @param {StoredFragment[]} fragments */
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
  const fragments = fragmentsOf(kind).sort((a, b) => a.title.localeCompare(b.title));
  const { now = [], earlier } = Object.groupBy(fragments, ({ vault }) =>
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

/** @type {Map<Kind, Window>} */
const windows = new Map();

/** @param {Kind} kind @param {import("../../shared/host.js").Host} host */
export function open(kind, host) {
  const window = windows.get(kind) ?? new Window(kind === "guide" ? "Guide" : "Grid", SIZES[kind], host);
  windows.set(kind, window);
  return window.open(compose(kind));
}

Hooks.on("foreboding.published", () => {
  for (const [kind, window] of windows) if (window.rendered) window.update(compose(kind));
});
