/** What the shared controls need from the page or from Foundry. */

/** @import { SendReply, SendRequest, ViewReply } from "./protocol.js" */

/**
 * @typedef {NonNullable<SendRequest["args"]>} Fields a control's arguments and its form's fields, or a place
 * @typedef {(fraction: number | null) => void} Progress null when the work is over
 * @typedef {object} Host
 * @property {(command: string, args: Fields) => Promise<SendReply>} send resolves once the screen is redrawn
 * @property {(place: Fields) => unknown} show
 * @property {(place: Fields) => Promise<ViewReply>} view a place's HTML, for a dialog or a file
 * @property {(name: string, args: Fields) => Promise<SendReply | void> | void} host answers `data-host`
 * @property {boolean} [takesFiles] `host` gets a form's files unread
 * @property {(text: string, refused: boolean) => void} notify
 * @property {Progress} progress
 * @property {{cancel: string, tooLarge: string}} words `tooLarge` has the fields {name} and {limit}
 */

export {};
