/** A long text goes from one worker to another as a Blob, which the main thread passes on without copying it. */

const LONG = 2 ** 20;

/** @template {string | null} Text @param {Text} text */
export const toPassOn = (text) =>
  text && text.length > LONG ? new Blob([new TextEncoder().encode(text)]) : text;

/** @template Text @param {Text | Blob} passed */
export const textOf = async (passed) => (passed instanceof Blob ? passed.text() : passed);
