/** Actors, roll tables, and folders and compendiums of them, dragged onto the GM's screen. */

import { run, submit } from "../host.js";
import { notify, notifyWhile, say } from "../i18n.js";
import { find } from "../world/actors.js";

/** @typedef {Actor.Implementation | RollTable.Implementation} Importable */

/** @param {RollTable.Implementation} table the documents that its results link to */
function linkedFrom(table) {
  return table.results.contents.flatMap(({ documentUuid, description }) => [
    documentUuid,
    ...Array.from(description.matchAll(/@UUID\[([^\]#]+)/g), (match) => match[1]),
    ...Array.from(
      description.matchAll(/@(Actor|RollTable|Compendium)\[([^\]]+)\]/g),
      (match) => `${match[1]}.${match[2]}`,
    ),
  ]);
}

/** The actors and tables among some documents, with all that the tables lead to. @param {unknown[]} documents */
async function gather(documents) {
  /** @type {Map<string, Importable>} */
  const found = new Map();
  const tried = new Set();
  for (let next = documents; next.length; ) {
    const fresh = next.filter((each) => each instanceof Actor || each instanceof RollTable);
    for (const each of fresh) found.set(each.uuid, each);
    const uuids = new Set(fresh.flatMap((each) => (each instanceof RollTable ? linkedFrom(each) : [])));
    const untried = [...uuids].filter((uuid) => uuid && !found.has(uuid) && !tried.has(uuid));
    for (const uuid of untried) tried.add(uuid);
    next = await Promise.all(untried.map((uuid) => find(uuid).catch(() => null)));
  }
  return [...found.values()];
}

/** What was dragged, and the documents in it. @param {{uuid?: string, collection?: string}} dragged
 * @returns {Promise<{name: string, documents: unknown[]}>} */
async function contentsOf({ uuid, collection = "" }) {
  const pack = game.packs.get(collection);
  if (pack) {
    const importable = ["Actor", "RollTable"].includes(pack.documentName);
    return { name: pack.title, documents: importable ? await pack.getDocuments() : [] };
  }
  const document = /** @type {{name: string} | null} */ (await find(uuid));
  if (!(document instanceof Folder)) return { name: document?.name ?? "", documents: [document] };
  const inside = /** @type {{uuid: string}[]} */ (
    [document, ...document.getSubfolders(true)].flatMap((folder) => folder.contents)
  );
  return { name: document.name, documents: await Promise.all(inside.map((each) => find(each.uuid))) };
}

/** A zone that takes an actor says in `data-actor-drop` what to send. @param {string} uuid @param {string} zone */
function dropOnZone(uuid, zone) {
  const { command, args, refresh, character } = JSON.parse(zone);
  const named = command === "refresh-actors" ? {} : { kind: uuid, uuid };
  return submit({
    command,
    args: { ...args, ...named },
    dropped: refresh ? [uuid] : [],
    joinsParty: character,
  });
}

/** @param {Importable} document */
function sourceOf(document) {
  const source = document.toObject();
  return { ...source, uuid: document.uuid, _stats: { ...source._stats, systemId: game.system.id } };
}

/** @param {DragEvent} event */
async function onDrop(event) {
  const dragged = /** @type {{type?: string, uuid?: string, collection?: string} | null} */ (
    foundry.applications.ux.TextEditor.getDragEventData(event)
  );
  if (!dragged?.uuid && !dragged?.collection) return;
  event.preventDefault();
  const zone = /** @type {Element} */ (event.target)
    .closest("[data-actor-drop]")
    ?.getAttribute("data-actor-drop");
  if (zone && dragged.type === "Actor" && dragged.uuid) return void (await dropOnZone(dragged.uuid, zone));
  const hideWait = notifyWhile(say("Wait.Reading"));
  try {
    const { name, documents } = await contentsOf(dragged);
    const sources = (await gather(documents)).map(sourceOf);
    if (sources.length) await run("read-file", { text: JSON.stringify(sources), name });
    else notify(say("Refused.Dropped"), true);
  } finally {
    hideWait();
  }
}

/** @param {HTMLElement} root */
export function acceptDrops(root) {
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", onDrop);
}
