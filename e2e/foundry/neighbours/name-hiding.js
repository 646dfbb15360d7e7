/** The setting by which Pathfinder hides names itself. */
Hooks.once("init", () => {
  game.settings.register("pf2e", "metagame_tokenSetsNameVisibility", { scope: "world", default: false });
});
