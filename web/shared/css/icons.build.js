// A class for each icon. Each drawing is its own file, so that Foundry's clients fetch only those they show.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { crc32 } from "node:zlib";

const FOLDER = "../../../build/icons/";
const MONSTER_ICONS = new URL("../../../pyrules/views/monster-icons.txt", import.meta.url);
const require = createRequire(import.meta.url);
/** @type {Record<string, {body: string}>} */
const icons = require("@iconify-json/game-icons/icons.json").icons;

/**
 * @param {string} label the class and the file's name
 * @param {string} name in game-icons
 */
async function rule(label, name) {
  if (!icons[name]) throw new Error(`game-icons has no icon called ${name}`);
  const path = `${FOLDER}${label}.svg`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${icons[name].body}</svg>`;
  await writeFile(new URL(path, import.meta.url), svg);
  return `.fb-${label}{mask-image:url("${path}")}`;
}

export default async function iconStyles() {
  await mkdir(new URL(FOLDER, import.meta.url), { recursive: true });
  const monsters = (await readFile(MONSTER_ICONS, "utf8")).trim().split(/\s+/);
  const rules = [
    ...Object.entries(require("./icons.json")).map(([label, name]) => rule(`i-${label}`, name)),
    // The checksum that `pyrules.views.icons.drawing` gives.
    ...monsters.map((name) => rule(`m${crc32(name).toString(16)}`, name)),
  ];
  return (await Promise.all(rules)).join("\n");
}
