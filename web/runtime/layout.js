/** What the build and the browser must agree on. */

/** Where Python looks for its standard library. Our libraries and the rules are in the same zip. */
export const LIBRARY = "/lib/python314.zip";

/** PyScript imports its interpreter from this URL. The page's import map points it at our Python. */
export const INTERPRETER = "./interpreter.mjs";
