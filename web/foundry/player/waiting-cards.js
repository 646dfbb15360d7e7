/** With the chat out of sight, a message shows for five seconds. A card that waits on this user pops out. */

/** A call for the guard's roll, and a question for the GM. */
const WAITING = '.foreboding-card :is([data-command="roll-encounter"], [data-command="answer-question"])';

/** By message. One that the user closed stays here, and so stays closed.
 * @type {Map<string, foundry.applications.sidebar.apps.ChatPopout>} */
const popouts = new Map();

/** @param {ChatMessage.Implementation} message @param {HTMLElement} element */
function follow(message, element) {
  const id = message.id ?? "";
  const forMe = (/** @type {Element} */ control) => !(game.user.isGM && control.closest("[data-for]"));
  if (![...element.querySelectorAll(WAITING)].some(forMe)) {
    popouts.get(id)?.close();
    popouts.delete(id);
  } else if (!popouts.has(id) && !(ui.sidebar?.expanded && ui.chat?.active)) {
    const popout = new foundry.applications.sidebar.apps.ChatPopout({ message });
    popouts.set(id, popout);
    popout.render({ force: true });
  }
}

export const popOutWaitingCards = () => Hooks.on("foreboding.drawn", follow);
