import { find } from "../shared/dom.js";
import { reasonOf } from "../shared/requests.js";

/**
 * It covers controls that a refresh brings in later.
 * @param {string} selector
 * @param {(control: HTMLElement) => unknown} run
 */
export function onClick(selector, run) {
  document.addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest(selector);
    if (control instanceof HTMLElement) run(control);
  });
}

/**
 * Sends one request at a time, and shows in the form why one failed.
 * @param {HTMLFormElement} form
 * @param {() => Promise<void>} send
 */
export function onSubmit(form, send) {
  let isSending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    // Leaving the field completes a Hangul syllable that is still being composed.
    find("button", form).focus();
    const refusal = find(".refusal", form);
    refusal.textContent = "";
    try {
      await send();
    } catch (error) {
      refusal.textContent = reasonOf(error);
    } finally {
      isSending = false;
    }
  });
}
