/** The list of keys that work on this screen. */

import { showDialog } from "../shared/dialogs.js";
import { element } from "./parts.js";

/** @param {string} title @param {string} close */
export function listShortcuts(title, close) {
  const list = Object.assign(document.createElement("dl"), { className: "page-shortcuts" });
  const mod = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl";
  for (const control of document.querySelectorAll("[data-key]")) {
    const key = control.getAttribute("data-key")?.split(" ")[0]?.replace("mod", mod) ?? "";
    const name = control.ariaLabel || control.textContent.trim() || control.getAttribute("placeholder");
    const term = element("dt", "");
    term.append(
      element(
        "kbd",
        key.replace(/\b\w/g, (letter) => letter.toUpperCase()),
      ),
    );
    list.append(term, element("dd", name ?? ""));
  }
  showDialog(element("h2", title).outerHTML + list.outerHTML, close);
}
