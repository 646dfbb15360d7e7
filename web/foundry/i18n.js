/** The module's name, and its text in the user's language. */

export const ID = "foreboding";

/** @param {string} key @param {Record<string, string | number>} [fields] */
export const say = (key, fields = {}) =>
  game.i18n.format(`FOREBODING.${key}`, /** @type {Record<string, string>} */ (fields));

/** @param {string} text */
export const escaped = (text) => foundry.utils.escapeHTML(text);

/** `say`, as HTML. @type {typeof say} */
export const html = (key, fields) => escaped(say(key, fields));

/** @param {unknown} error */
export function causeOf(error) {
  if (!(error instanceof Error)) return String(error);
  const { key, fields } = /** @type {{key?: string, fields?: {}}} */ (error.cause ?? {});
  return key && fields ? say(`Runtime.${key}`, fields) : error.message;
}

/** @param {string} key @param {Record<string, string | number>} [fields] */
export const refusal = (key, fields) => ({ refused: say(key, fields) });

/** Foundry reads a notification as HTML. @param {string} text @param {boolean} [refused] */
export function notify(text, refused = false) {
  ui.notifications[refused ? "warn" : "info"](escaped(text), { console: false });
}

/** Show a notification until the returned function is called. @param {string} text */
export function notifyWhile(text) {
  const shown = ui.notifications.info(escaped(text), { permanent: true, console: false });
  return () => ui.notifications.remove(shown);
}
