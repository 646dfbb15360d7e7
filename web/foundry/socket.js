/** The module's socket. Foundry attests each sender; all else in a message is only the sender's word. */

import { ID } from "./i18n.js";

export const EVENT = `module.${ID}`;

/** Tells apart two tabs of one user. */
export const TAB = foundry.utils.randomID();

export const gmIds = () => game.users.filter((user) => user.isGM).map((user) => user.id);

/** `recipients` is not a documented contract, so send nothing here that another user must not read.
 * @param {string[]} recipients @param {{kind: string} & Record<string, unknown>} message */
export function emit(recipients, message) {
  game.socket.emit(EVENT, { ...message, tab: TAB }, { recipients });
}

/** @template Message @param {string} kind @param {(message: Message, sender: User.Stored) => unknown} hear */
export function listen(kind, hear) {
  game.socket.on(
    EVENT,
    (
      /** @type {(Message & {kind?: string, tab?: string}) | null} */ message,
      /** @type {string} */ senderId,
    ) => {
      const sender = game.users.get(senderId);
      if (sender && message?.kind === kind && message.tab !== TAB) hear(message, sender);
    },
  );
}
