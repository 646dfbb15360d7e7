/** Our licence, our notices, and the licence of every package that we bundle. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pythonLibraries } from "./libraries.js";

/** @param {string} path */
const text = (path) => readFileSync(path, "utf8").trim();

/** @param {string} folder */
function npmNotice(folder) {
  const { name, version, license, author } = JSON.parse(text(join(folder, "package.json")));
  const licences = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const heading = [`${name} ${version}`, license, author?.name ?? author].filter(Boolean).join(", ");
  return [heading, ...licences.map((file) => text(join(folder, file)))];
}

export function notices() {
  const npm = Object.entries(JSON.parse(text("package-lock.json")).packages)
    .filter(([folder, entry]) => folder && !entry.dev && !entry.optional && !entry.devOptional)
    .map(([folder]) => npmNotice(folder));
  const python = pythonLibraries().map(({ name, version, licences }) => [
    `${name} ${version}`,
    ...licences.map(text),
  ]);
  const parts = [[text("LICENSE")], [text("NOTICES.md")], ...python, ...npm];
  return `${parts.map((part) => part.join("\n\n")).join(`\n\n${"=".repeat(78)}\n\n`)}\n`;
}
