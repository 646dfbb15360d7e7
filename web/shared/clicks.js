/** A double click, a double tap or a held key works a button once, wherever the repeat lands. */

const DOUBLE_MS = 400;
const SAME_SPOT_PX = 24;

/** @typedef {Pick<MouseEvent, "detail" | "timeStamp" | "clientX" | "clientY">} Click */

/** Steady clicking still works, a few times a second.
 * @param {Click} click @param {Click | undefined} last that was let through @param {boolean} byTouch */
export function isRepeat(click, last, byTouch) {
  if (!last || !click.detail) return false;
  if (click.detail === 2) return true;
  const near = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < SAME_SPOT_PX;
  // Safari counts no taps.
  return (byTouch || click.detail > 2) && near && click.timeStamp - last.timeStamp < DOUBLE_MS;
}

/** @type {WeakSet<Document>} */
const guarded = new WeakSet();

/** @param {Event} event */
const isOnButton = ({ target }) => Boolean(/** @type {Element} */ (target).closest?.(".foreboding button"));

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {Document} page */
export function ignoreRepeats(page) {
  if (guarded.has(page)) return;
  guarded.add(page);
  /** @type {Click | undefined} */
  let last;
  let byTouch = false;
  /** @param {PointerEvent} event */
  const onPress = (event) => {
    byTouch = event.pointerType === "touch";
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (!isOnButton(event)) last = undefined;
    else if (isRepeat(event, last, byTouch)) swallow(event);
    else last = event;
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => event.repeat && event.key === "Enter" && isOnButton(event) && swallow(event);
  page.addEventListener("pointerdown", onPress, true);
  page.addEventListener("click", onClick, true);
  page.addEventListener("keydown", onKey, true);
}
