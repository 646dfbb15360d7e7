/** The field guide and the guard's grid, put together from published pages. A browser that has its key needs no GM. */

import { escaped, html, ID, say } from "../i18n.js";
import { currentKey, currentVault } from "../sealing/keys.js";
import { plain, Window } from "../window.js";
import { fragmentsOf, openPages } from "./fragments.js";
import { askForKey } from "./own-key.js";

/** @typedef {"guide" | "grid"} Kind */

const SIZES = { guide: { width: 520, height: 640 }, grid: { width: 860, height: 560 } };

/** Buttons for the copies that the referee makes of a guide. @param {string} character @param {string} name */
function copies(character, name) {
  /** @param {string} key @param {string} attribute @param {object} place */
  const button = (key, attribute, place) =>
    `<button type="button" class="fb-button fb-small" ${attribute}="${escaped(JSON.stringify({ screen: "share", guide: character, ...place }))}">${html(key)}</button>`;
  const file = `data-name="${escaped(`${say("Windows.Guide")} - ${name}.html`)}" data-save`;
  return `<div class="fb-row">${button("Published.Save", file, { as: "file" })}${button("Published.Markdown", "data-dialog", {})}</div>`;
}

/** One section for each character, or a single one for what everyone has. @param {StoredFragment[]} fragments */
function sections(fragments) {
  return [...Map.groupBy(fragments, ({ to }) => to?.[0] ?? "")]
    .map(([character, group]) => {
      const name = game.actors.get(character)?.name;
      const heading = name ? `<h2>${escaped(name)}</h2>${copies(character, name)}` : "";
      const entries = group.map((fragment) => `<div class="${ID}-fragment">${fragment.html}</div>`);
      return `<section class="fb-stack">${heading}${entries.join("")}</section>`;
    })
    .join("");
}

/** @param {Kind} kind */
async function compose(kind) {
  await openPages(kind);
  const waiting = kind === "guide" && currentVault() && !currentKey();
  const nothing = !waiting
    ? `Published.Empty.${kind}`
    : game.user.isGM
      ? "Refused.Locked"
      : "Published.NoKey";
  const { current } = game.settings.get(ID, "vaults");
  const fragments = fragmentsOf(kind).sort((a, b) => a.title.localeCompare(b.title));
  const { now = [], earlier } = Object.groupBy(fragments, ({ vault }) =>
    vault === current ? "now" : "earlier",
  );
  const search = html("Published.Search");
  const parts = [
    `<input type="search" data-filter=".${ID}-fragment" placeholder="${search}" aria-label="${search}">`,
    sections(now) || `<p>${html(nothing)}</p>`,
    earlier ? `<details class="${ID}-earlier"><summary>${html("Published.Earlier")}</summary>` : "",
    earlier ? `${sections(earlier)}</details>` : "",
  ];
  return plain(parts.join(""));
}

/** @type {Map<Kind, Window>} */
const windows = new Map();

/** @param {Kind} kind @param {import("../../shared/host.js").Host} host */
export async function open(kind, host) {
  const window = windows.get(kind) ?? new Window(kind === "guide" ? "Guide" : "Grid", SIZES[kind], host);
  windows.set(kind, window);
  askForKey();
  await window.open(await compose(kind));
  await window.update(await compose(kind)); // with whatever was published while it opened
}

Hooks.on("foreboding.published", async () => {
  for (const [kind, window] of windows) if (window.rendered) window.update(await compose(kind));
});
