/** Small texts that this browser remembers. Where storage is blocked or full, it doesn't. */

/** @template T @param {(storage: Storage) => T} use @returns {T | undefined} */
export function locally(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
