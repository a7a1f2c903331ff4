import { element } from "./dom.js";

const DOUBLE_TAP_MS = 450;

/**
 * Where a tap takes its own button away, the second tap of a double tap would land on whatever has
 * come there. For that moment, the spot is covered.
 */
export function ignoreSecondTaps() {
  window.addEventListener(
    "click",
    ({ target, detail, clientX: x, clientY: y }) => {
      // The toolbar's buttons stay, and are tapped too often to be watched.
      const button = target instanceof Element && target.closest(".button, button");
      if (!button || !detail || button.hasAttribute("aria-keyshortcuts")) return;

      const cover = element("div", "cover");
      Object.assign(cover.style, { left: `${x}px`, top: `${y}px` });
      // A touch that is near a control, and on nothing that takes it, goes to that control.
      cover.onmousedown = (event) => event.preventDefault();
      const watcher = new MutationObserver(() => {
        if (button.contains(document.elementFromPoint(x, y))) return;
        watcher.disconnect();
        (document.querySelector("dialog[open]") ?? document.body).append(cover);
      });
      watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
      cover.animate(null, DOUBLE_TAP_MS).onfinish = () => {
        watcher.disconnect();
        cover.remove();
      };
    },
    { capture: true },
  );
}
