/** @import { Tap } from "../../play/selection.js" */

const DRAG_PX = 24;
const DOUBLE_TAP_MS = 500;
const CLICK_FOLLOWS_WITHIN_MS = 400;

/**
 * What a touch or a key press on this element is a tap on.
 * @param {EventTarget | null} target
 * @returns {Tap | undefined}
 */
export function tapOn(target) {
  if (!(target instanceof HTMLElement)) return undefined;
  const pile = target.closest("[data-pile]")?.getAttribute("data-pile");
  const { card } = target.dataset;
  return pile ? { pile, card, isFaceDown: !card && target.matches(".card") } : undefined;
}

/**
 * Taps are read from the pointers, since a browser makes no click of a finger that slides a
 * little, or of two thumbs that overlap. Clicks remain for assistive technology.
 * @param {HTMLElement} root
 * @param {{ onTap: (tap: Tap | undefined) => void, onDrag: () => void,
 *   onDoubleTap: () => void }} handlers
 */
export function listenForTaps(root, { onTap, onDrag, onDoubleTap }) {
  /** @type {Map<number, PointerEvent>} */
  const presses = new Map();
  let releasedAt = -Infinity;
  /** @type {string | undefined} */
  let lastCard;

  root.addEventListener("pointerdown", (event) => {
    if (event.button === 0) presses.set(event.pointerId, event);
  });
  window.addEventListener("pointercancel", ({ pointerId }) => presses.delete(pointerId));
  window.addEventListener("pointerup", ({ pointerId, clientX, clientY, timeStamp }) => {
    const press = presses.get(pointerId);
    if (!press) return;
    presses.delete(pointerId);
    const tap = tapOn(press.target);
    const isDouble = tap?.card && tap.card === lastCard && timeStamp - releasedAt < DOUBLE_TAP_MS;
    [releasedAt, lastCard] = [timeStamp, tap?.card];
    const isDrag = Math.hypot(clientX - press.clientX, clientY - press.clientY) > DRAG_PX;
    if (isDrag) return tap?.card && onDrag();
    onTap(tap && { ...tap, time: timeStamp });
    if (isDouble) onDoubleTap();
  });
  // Without this, a click would land on whatever the tap has just brought up under the finger.
  root.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  root.addEventListener("click", ({ target, timeStamp, detail }) => {
    const echoesPointer = detail > 0 && timeStamp - releasedAt < CLICK_FOLLOWS_WITHIN_MS;
    if (!echoesPointer) onTap(tapOn(target));
  });
}
