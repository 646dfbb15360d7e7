/** The page's own elements, around what Python draws. */

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} tag @param {string} textContent */
export const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
