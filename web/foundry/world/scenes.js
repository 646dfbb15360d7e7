/** Where the players are, and whether there is a fight there. */

import { isSecret } from "./actors.js";

/** The active scene, and any other that a player is looking at. */
export function playersScenes() {
  const viewed = game.users.filter((user) => user.active && !user.isGM).map((user) => user.viewedScene ?? "");
  return [...new Set([game.scenes.active, ...viewed.map((id) => game.scenes.get(id))])].flatMap(
    (one) => one ?? [],
  );
}

/** Those still standing against the party, in started combats on these scenes. A combat may have no scene of its
 * own, so it is their tokens that count. @param {Scene.Implementation[]} scenes */
export function foesOn(scenes) {
  return game.combats
    .filter(({ started }) => started)
    .flatMap((combat) => combat.combatants.contents)
    .filter(({ token, isDefeated }) => {
      const here = token && scenes.some((scene) => scene === token.parent);
      const ally = token?.actor?.hasPlayerOwner || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
      return here && !ally && !isDefeated;
    });
}

export function inFight() {
  const scenes = playersScenes();
  return foesOn(scenes.length || !canvas.scene ? scenes : [canvas.scene]).length > 0;
}

/** The token with that uuid, if this user may ask about it. @param {unknown} uuid @param {User.Implementation} user */
export function tokenFor(uuid, user) {
  const [, sceneId = "", tokenId = ""] = /^Scene\.(\w+)\.Token\.(\w+)$/.exec(`${uuid}`) ?? [];
  const scene = game.scenes.get(sceneId);
  const token = scene?.tokens.get(tokenId);
  if (!scene || !token || user.isGM) return token;
  return !isSecret(token) && (scene.active || user.viewedScene === scene.id) ? token : undefined;
}

/** The middle of this user's view. In v14 a token's elevation is 0 on any level, unless it is given.
 * @returns {import("../referee-protocol.js").Spot | undefined} */
export function spotInView() {
  if (!canvas.scene?.id || !canvas.stage) return undefined;
  const { x, y } = canvas.stage.pivot;
  const level = game.release.generation >= 14 && /** @type {V14.Canvas} */ (canvas).level;
  return {
    scene: canvas.scene.id,
    x,
    y,
    ...(level && { level: { level: level.id, elevation: level.elevation.base } }),
  };
}
