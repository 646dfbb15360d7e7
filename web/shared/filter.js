import { fieldsOf } from "./fields.js";

/** Hide what does not hold every word typed in an `input[data-filter]`. @param {Element} root */
export function filter(root) {
  for (const field of fieldsOf(root)) {
    if (!field.dataset.filter) continue;
    const words = field.value.toLowerCase().split(/\s+/);
    for (const item of (field.closest("[data-filtered]") ?? root).querySelectorAll(field.dataset.filter)) {
      const text = item.textContent.toLowerCase();
      item.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
    }
  }
}
