/** The scene, with elements for tokens; the token HUD; and the scene controls. */

import { Hooks } from "./hooks.js";
import { element, onlyKeys, strict } from "./strict.js";

export const board = element("div", { id: "board" });
export const toolbar = element("menu", { id: "scene-controls" });
const hud = element("form", { id: "token-hud" });
const placeables = new WeakMap();

export const canvas = strict("canvas", {
  scene: null,
  app: strict("canvas.app", { view: board }),
  stage: strict("canvas.stage", { pivot: { x: 600, y: 600 } }),
  tokens: strict("canvas.tokens", { hover: null, controlled: [], placeables: [] }),
  ...(standIn.generation >= 14 && { level: { id: "upstairsLevel000", elevation: { base: 10 } } }),
});

const tools = {
  select: { name: "select", order: 1, title: "Select", icon: "", interaction: true, control: true },
};

/** In v14 the active tool must allow hovering (`interaction`) and selecting (`control`). */
const toolAllows = (what) => standIn.generation < 14 || tools[game.activeTool][what];

function select(token) {
  const [old] = canvas.tokens.controlled;
  if (old === token) return;
  canvas.tokens.controlled = token ? [token] : [];
  if (old) Hooks.callAll("controlToken", old, false);
  if (token) Hooks.callAll("controlToken", token, true);
}

function openHud(token) {
  hud.replaceChildren(element("div", { className: "col left" }), element("div", { className: "col right" }));
  Object.assign(hud.style, { left: `${token.document.x}px`, top: `${token.document.y + 90}px` });
  board.after(hud);
  Hooks.callAll("renderTokenHUD", strict("TokenHUD", { object: token }), hud, {}, {});
}

const owns = (document) => game.user.isGM || document.actor?.isOwner;

/** As in Foundry, a refresh sets the nameplate's text only if it is asked to, and then calls the hook. */
function refresh(token, flags) {
  const { document, nameplate } = token;
  if (flags.refreshNameplate) nameplate.text = document.name;
  Hooks.callAll("refreshToken", token, flags);
  nameplate.element.textContent =
    owns(document) || [30, 50].includes(document.displayName) ? nameplate.text : "";
}

function placeableOf(document) {
  const token =
    placeables.get(document) ??
    strict("Token", {
      document,
      nameplate: strict("PreciseText", { text: "", element: element("span", { className: "nameplate" }) }),
      renderFlags: strict("RenderFlags", { set: (flags) => queueMicrotask(() => refresh(token, flags)) }),
      get actor() {
        return document.actor;
      },
    });
  placeables.set(document, token);
  return token;
}

/** Anyone can hover over a token. Only its owner can select it or open its HUD. */
function drawToken(token) {
  const { document } = token;
  const drawn = element("div", {
    className: `token${document.hidden ? " hidden" : ""}`,
    style: `left: ${document.x}px; top: ${document.y}px`,
    onpointerenter: () => toolAllows("interaction") && Object.assign(canvas.tokens, { hover: token }),
    onpointerleave: () => Object.assign(canvas.tokens, { hover: null }),
    onclick: () => owns(document) && toolAllows("control") && select(token),
    oncontextmenu: () => Boolean(owns(document) && openHud(token)),
  });
  drawn.dataset.token = document.id;
  drawn.append(token.nameplate.element);
  refresh(token, { refreshNameplate: true });
  return drawn;
}

export function drawBoard() {
  canvas.tokens.placeables = canvas.scene?.tokens.map(placeableOf) ?? [];
  const visible = canvas.tokens.placeables.filter(({ document }) => game.user.isGM || !document.hidden);
  board.replaceChildren(...visible.map(drawToken));
}

export function view(scene) {
  if (scene === canvas.scene) return;
  canvas.scene = scene;
  game.user.viewedScene = scene.id;
  game.socket.emit("viewing", scene.id);
  drawBoard();
  Hooks.callAll("canvasReady", canvas);
}

board.onclick = ({ target }) => {
  hud.remove();
  if (target === board) select(null);
};

export function drawControls() {
  const controls = { tokens: { name: "tokens", tools } };
  Hooks.callAll("getSceneControlButtons", controls);
  for (const tool of Object.values(tools)) {
    onlyKeys("a tool", tool, [
      "name",
      "order",
      "title",
      "icon",
      "button",
      "onChange",
      "interaction",
      "control",
    ]);
    const onclick = (event) => {
      if (!tool.button) game.activeTool = tool.name;
      tool.onChange?.(event, true);
    };
    const button = element("button", { onclick }, game.i18n.localize(tool.title));
    button.dataset.tool = tool.name;
    toolbar.append(button);
  }
  return strict("ui.controls", { controls });
}
