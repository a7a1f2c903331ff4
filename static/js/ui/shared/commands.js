/** @typedef {Record<string, () => unknown>} Handlers */

/** The page's named commands. A button with `data-action` runs one, and so does a key. */
export class Commands {
  /** @type {Handlers} */
  #handlers = {};
  /** @type {Promise<unknown>} */
  #more = Promise.resolve();

  /** @param {Handlers} handlers */
  add(handlers) {
    Object.assign(this.#handlers, handlers);
  }

  /**
   * A command that is not there yet waits for this.
   * @param {Promise<unknown>} more
   */
  expect(more) {
    this.#more = more;
  }

  /** @param {string} name */
  run(name) {
    if (name in this.#handlers) this.#handlers[name]();
    else this.#more.then(() => this.#handlers[name]?.());
  }

  /** The click may land on anything inside a button, such as a translator's `<font>`. */
  listenForClicks() {
    document.addEventListener("click", ({ target }) => {
      const control = target instanceof Element && target.closest("button[data-action]");
      if (control) this.run(String(control.getAttribute("data-action")));
    });
  }
}

const HOLD_MS = 400;
const REPEAT_MS = 110;

/**
 * Repeats a command for as long as its button is held.
 * @param {HTMLElement} button
 * @param {() => void} run
 */
export function repeatWhileHeld(button, run) {
  let timer = 0;
  let hasRepeated = false;
  const repeat = () => {
    hasRepeated = true;
    if (button.hasAttribute("aria-disabled")) return;
    run();
    timer = window.setTimeout(repeat, REPEAT_MS);
  };
  const stop = () => clearTimeout(timer);

  button.addEventListener("pointerdown", (event) => {
    stop();
    hasRepeated = false;
    if (event.button === 0) timer = window.setTimeout(repeat, HOLD_MS);
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    button.addEventListener(type, stop);
  }
  addEventListener("blur", stop);
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  // Letting go makes a click, which would be one step more than the player saw.
  button.addEventListener("click", (event) => {
    if (hasRepeated && event.detail) event.stopPropagation();
    hasRepeated = false;
  });
}
