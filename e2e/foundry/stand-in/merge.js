/** An update, as Foundry applies it: objects merge, and all else is replaced. */

const isPlain = (value) => value?.constructor === Object;

export function merge(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (key.includes(".") || key.startsWith("-="))
      throw new Error(`The stand-in does not model the key ${key}`);
    target[key] = isPlain(value) && isPlain(target[key]) ? merge(target[key], value) : structuredClone(value);
  }
  return target;
}

/** The field of its parent in which each embedded kind of document is kept. */
export const EMBEDDED = {
  Token: "tokens",
  JournalEntryPage: "pages",
  Item: "items",
  TableResult: "results",
  Combatant: "combatants",
};

export const randomID = (length = 16) =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => (byte % 36).toString(36)).join("");
