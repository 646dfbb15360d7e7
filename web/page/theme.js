/** Light or dark. */

import { locally } from "../shared/local.js";

const root = document.documentElement;

/** The theme that was chosen here, or else the system's. */
export function applyTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = locally((storage) => storage.getItem("foreboding-theme")) ?? system;
}

export function toggleTheme() {
  const theme = root.dataset.theme === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  locally((storage) => storage.setItem("foreboding-theme", theme));
}
