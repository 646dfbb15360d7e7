/** Light or dark. */

const root = document.documentElement;

/** The theme that was chosen here, or else the system's. */
export function applyTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = unlessBlocked(() => localStorage.getItem("foreboding-theme")) ?? system;
}

export function toggleTheme() {
  const theme = root.dataset.theme === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  unlessBlocked(() => localStorage.setItem("foreboding-theme", theme));
}

/** @template T @param {() => T} useStorage */
function unlessBlocked(useStorage) {
  try {
    return useStorage();
  } catch {
    return null;
  }
}
