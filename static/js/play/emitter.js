/**
 * Named events with typed details. Unlike `EventTarget`, it lets a listener's error reach the
 * caller, and needs no browser.
 * @template {Record<string, unknown>} Events
 */
export class Emitter {
  /** @type {{ type: keyof Events, listener: (detail: any) => void }[]} */
  #listeners = [];

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {(detail: Events[Type]) => void} listener
   * @returns {() => void} A function that stops the listening.
   */
  on(type, listener) {
    const entry = { type, listener };
    this.#listeners = [...this.#listeners, entry];
    return () => {
      this.#listeners = this.#listeners.filter((each) => each !== entry);
    };
  }

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {Events[Type]} detail
   */
  emit(type, detail) {
    for (const each of this.#listeners) if (each.type === type) each.listener(detail);
  }
}
