/** Python's strings in this user's language: those under FOREBODING.Words, matched by key with the English. */
export async function words() {
  if (game.i18n.lang === "en") return {};
  const english = await foundry.utils.fetchJsonWithTimeout(
    new URL("lang/words/en.json", import.meta.url).href,
  );
  return Object.fromEntries(
    Object.entries(
      /** @type {{FOREBODING: {Words: Record<string, string>}}} */ (english).FOREBODING.Words,
    ).flatMap(([key, text]) => {
      const path = `FOREBODING.Words.${key}`;
      return game.i18n.has(path, false) ? [[text, game.i18n.localize(path)]] : [];
    }),
  );
}
