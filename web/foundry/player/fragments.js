/** What the referee has published. A browser that has its key reads it with no GM online. */

import { ID } from "../i18n.js";
import { keyFor, openSealed } from "../sealing/keys.js";

/** The journal entry whose pages hold the fragments. */
export const guidesEntry = () => game.journal.get(game.settings.get(ID, "guides").id ?? "");

export const allPages = () => (guidesEntry()?.pages.contents ?? []).filter((page) => page.flags[ID]);

/** @param {JournalEntryPage.Implementation} page */
const kindOf = ({ flags }) => flags[ID]?.kind ?? flags[ID]?.key?.split("/")[0] ?? "";

/** Kept until a page of the kind comes or goes, since a click must not go through every guide.
 * @type {Map<string, {entry: unknown, pages: JournalEntryPage.Implementation[]}>} */
const byKind = new Map();

/** @param {string} kind */
function pagesOf(kind) {
  const [entry, known] = [guidesEntry(), byKind.get(kind)];
  const pages =
    known && known.entry === entry ? known.pages : allPages().filter((page) => kindOf(page) === kind);
  byKind.set(kind, { entry, pages });
  return pages;
}

/** @type {WeakMap<JournalEntryPage.Implementation, {sealed: string, fragments: StoredFragment[]}>} */
const opened = new WeakMap();

/** Open the sealed pages of one kind that have changed. @param {string} kind what their keys start with */
export async function openPages(kind) {
  for (const page of pagesOf(kind)) {
    const flags = page.flags[ID];
    if (!flags?.sealed || opened.get(page)?.sealed === flags.sealed) continue;
    const { sealed } = flags;
    const body = await openSealed(/** @type {Sealed<PageBody>} */ (flags));
    if (page.flags[ID]?.sealed !== sealed) continue; // it has changed again
    if (body || keyFor(flags.lock ?? "")) opened.set(page, { sealed, fragments: body?.fragments ?? [] });
  }
}

/** Those of one kind that this user may read, in any campaign, as far as they are opened. @param {string} kind */
export function fragmentsOf(kind) {
  const mine = (/** @type {string} */ id) => game.actors.get(id)?.isOwner;
  return pagesOf(kind)
    .flatMap((page) =>
      page.flags[ID]?.sealed
        ? (opened.get(page)?.fragments ?? [])
        : /** @type {StoredFragment} */ (page.flags[ID]),
    )
    .filter(({ to }) => !to || to.some(mine));
}

/** The current campaign's pairs of one kind. A character's own outrank everyone's. @param {string} kind */
export function pairsOf(kind) {
  const { current } = game.settings.get(ID, "vaults");
  const pairs = fragmentsOf(kind)
    .filter(({ vault }) => vault === current)
    .sort((a, b) => Number(Boolean(a.to)) - Number(Boolean(b.to)))
    .flatMap((fragment) => fragment.pairs ?? []);
  return new Map(/** @type {[string, string][]} */ (pairs));
}

/** By an actor's id, the id of the character that it is, or is a shape of. */
export const characters = () => pairsOf("characters");

/** Fires the hook `foreboding.published` when what this user can read may have changed. */
export function watchFragments() {
  const announce = foundry.utils.debounce(async () => {
    if (!game.user.isGM) await openPages("names");
    Hooks.callAll("foreboding.published");
  }, 20);
  for (const change of /** @type {const} */ (["create", "update", "delete"])) {
    Hooks.on(`${change}JournalEntryPage`, (/** @type {JournalEntryPage.Implementation} */ page) => {
      if (change !== "update") byKind.delete(kindOf(page));
      announce();
    });
  }
  Hooks.once("ready", announce);
  Hooks.on("foreboding.setting", (key) => void (key !== "posted" && announce()));
  Hooks.on("updateActor", (_actor, changed) => void (changesOwners(changed) && announce()));
}

/** Foundry writes a replaced field as "==ownership". @param {object} changed an actor's update */
export const changesOwners = (changed) => Object.keys(changed).some((field) => field.endsWith("ownership"));
