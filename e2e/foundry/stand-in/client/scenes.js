/** Scenes, tokens and combats, and the combat tracker. */

import { collections } from "./backend.js";
import { drawBoard, view } from "./canvas.js";
import { Document, define } from "./documents.js";
import { Hooks } from "./hooks.js";
import { element, onlyKeys, strict } from "./strict.js";

class TokenDocument extends Document {
  static defaults = {
    ...{ hidden: false, disposition: -1, actorLink: false, displayName: 50 },
    ...{ width: 1, height: 1, elevation: 0, delta: {} },
  };

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  /** An unlinked token's actor is a copy, under the token's own name and with its delta. */
  get actor() {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    return new Actor({ ...base._source, name: this.name, ...this.delta }, { parent: this });
  }
  /** With no combat given, it is whichever one the tracker shows. */
  static async createCombatants(tokens, { combat = game.combat } = {}) {
    const target = combat ?? (await Combat.create({ active: true }));
    const data = tokens.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent.id,
      actorId,
      hidden,
    }));
    return target.createEmbeddedDocuments("Combatant", data);
  }
  changed() {
    drawBoard();
  }
}

class Scene extends Document {
  static embeds = "Token";
  static defaults = { active: false };

  get dimensions() {
    return { size: 100, sceneX: 200, sceneY: 100, sceneWidth: 900, sceneHeight: 700 };
  }
  async view() {
    view(this);
  }
  async activate() {
    await Scene.updateDocuments([
      ...game.scenes.filter(({ active }) => active).map(({ id }) => ({ _id: id, active: false })),
      { _id: this.id, active: true },
    ]);
  }
  changed() {
    if (this.active) view(this);
  }
}

/** As since v13, a combat has no scene unless it is given one. */
class Combat extends Document {
  static embeds = "Combatant";
  static defaults = { round: 0, scene: null, active: false };

  pick(source, fields) {
    const picked = super.pick(source, fields);
    return "scene" in picked ? { ...picked, scene: game.scenes.get(picked.scene) ?? null } : picked;
  }
  get started() {
    return this.round > 0;
  }
  async startCombat() {
    await this.update({ round: 1 });
  }
  async activate() {
    await Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
  }
  changed() {
    drawTracker();
  }
}

class Combatant extends Document {
  static defaults = { hidden: false, defeated: false };

  constructor(source, options) {
    onlyKeys("a combatant", source, ["_id", "tokenId", "sceneId", "actorId", "hidden", "defeated"]);
    super(source, options);
  }
  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token?.actor ?? null;
  }
  get name() {
    return this.token?.name ?? "Unknown Participant";
  }
  get isDefeated() {
    return this.defeated;
  }
  changed() {
    drawTracker();
  }
}

define({ Token: TokenDocument, Scene, Combat, Combatant });

Object.defineProperty(collections.Scene, "active", { get: () => game.scenes.find(({ active }) => active) });

export const tracker = element("section", { id: "combat" });

export const trackerApp = strict("ui.combat", {
  get viewed() {
    return game.combat;
  },
  render: () => drawTracker(),
});

function drawRow({ id, name }) {
  const label = element("div", { className: "token-name" }, element("strong", { className: "name" }, name));
  const row = element("li", { className: "combatant" }, element("img", { alt: name, hidden: true }), label);
  row.dataset.combatantId = id;
  return row;
}

/** As dnd5e does, the rows of one actor's tokens go under a heading with its name. */
function drawGroup(combatants) {
  const rows = combatants.map(drawRow);
  if (rows.length === 1 || game.system.id !== "dnd5e") return rows;
  const name = element("strong", { className: "name" }, `${combatants[0].token?.baseActor?.name} Group`);
  return element("li", { className: "combatant combatant-group" }, name, element("ol", {}, ...rows));
}

export function drawTracker() {
  const shown = game.combat?.combatants.filter(({ hidden }) => game.user.isGM || !hidden) ?? [];
  const groups = [...Map.groupBy(shown, ({ actorId }) => actorId).values()];
  tracker.replaceChildren(element("ol", { className: "combat-tracker" }, ...groups.flatMap(drawGroup)));
  Hooks.callAll("renderCombatTracker", trackerApp, tracker, {}, {});
}
