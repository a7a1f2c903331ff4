/** @import { Tap } from "../play/selection.js" */

const DRAG_PX = 24;

/** What a touch or a key press on this element is a tap on. @param {EventTarget | null} target @returns {Tap | undefined} */
export function tapOn(target) {
  if (!(target instanceof HTMLElement)) return undefined;
  const pile = target.closest("[data-pile]")?.getAttribute("data-pile");
  const { card } = target.dataset;
  return pile ? { pile, card, isFaceDown: !card && target.matches(".card") } : undefined;
}

/**
 * @param {HTMLElement} root
 * @param {{ onTap: (tap: Tap | undefined) => void, onDrag: () => void }} handlers
 */
export function listenForTaps(root, { onTap, onDrag }) {
  /** @type {PointerEvent | undefined} */
  let pressed;
  let wasDragged = false;

  root.addEventListener("pointerdown", (event) => {
    pressed = tapOn(event.target)?.card ? event : undefined;
  });
  root.addEventListener("pointerup", ({ clientX, clientY }) => {
    wasDragged =
      !!pressed && Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) > DRAG_PX;
    if (wasDragged) onDrag();
    // A mouse follows its drag with a click, which is no tap.
    setTimeout(() => (wasDragged = false));
  });
  root.addEventListener("click", ({ target }) => {
    if (!wasDragged) onTap(tapOn(target));
  });
}
