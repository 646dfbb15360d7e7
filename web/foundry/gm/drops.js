/** Actors, roll tables and folders of them, dragged onto the GM's screen. */

import { follow } from "../../shared/bind.js";
import { gm, makeHost, run } from "../host.js";
import { notify, say } from "../i18n.js";
import { find, kindOf } from "./actors.js";

/** The actors and tables that a document stands for. A table brings the actors that its results link to.
 * @param {unknown} document @returns {Promise<(Actor.Implementation | RollTable.Implementation)[]>} */
async function gather(document) {
  if (document instanceof Actor) return [document];
  if (document instanceof RollTable) {
    const uuids = document.results.contents.flatMap(({ documentUuid, description }) => [
      documentUuid,
      ...Array.from(description.matchAll(/@UUID\[([^\]]+)\]/g), (match) => match[1]),
    ]);
    const linked = await Promise.all([...new Set(uuids)].map(find));
    return [document, ...linked.filter((each) => each instanceof Actor)];
  }
  if (!(document instanceof Folder)) return [];
  const contents = /** @type {{uuid: string}[]} */ (
    [document, ...document.getSubfolders(true)].flatMap((folder) => folder.contents)
  );
  return (await Promise.all(contents.map(async ({ uuid }) => gather(await find(uuid))))).flat();
}

/** A zone that takes an actor says in `data-actor-drop` what to send. @param {Actor.Implementation} actor @param {string} zone */
async function dropOnZone(actor, zone) {
  const { command, args, refresh, character } = JSON.parse(zone);
  const named = command === "refresh-actors" ? {} : { kind: kindOf(actor).kind, uuid: actor.uuid };
  const request = {
    command,
    args: { ...args, ...named },
    dropped: refresh && { uuid: actor.uuid, character },
  };
  await follow(makeHost(), await (await gm()).send(request));
}

/** @param {DragEvent} event */
async function onDrop(event) {
  const dragged = /** @type {{uuid?: string} | null} */ (
    foundry.applications.ux.TextEditor.getDragEventData(event)
  );
  if (!dragged?.uuid) return;
  event.preventDefault();
  const zone = /** @type {Element} */ (event.target)
    .closest("[data-actor-drop]")
    ?.getAttribute("data-actor-drop");
  const document = await find(dragged.uuid);
  if (zone && document instanceof Actor) return dropOnZone(document, zone);
  const documents = [...new Set(await gather(document))];
  if (!documents.length) return notify(say("Refused.Dropped"), true);
  const sources = documents.map((each) => {
    const source = each.toObject();
    return { ...source, uuid: each.uuid, _stats: { ...source._stats, systemId: game.system.id } };
  });
  await run("read-file", {
    text: JSON.stringify(sources),
    name: /** @type {{name: string}} */ (document).name,
  });
}

/** @param {HTMLElement} root */
export function acceptDrops(root) {
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", onDrop);
}
