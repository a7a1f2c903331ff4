import { ask, closeQuestion } from "../notices.js";
import { find, words } from "../page.js";

/** The sheet's own. @type {HTMLFormElement} */
export const nameForm = find("#result form");

/**
 * Enter in the middle of a Hangul syllable may submit before the syllable is in the field, and
 * then once more. Leaving the field completes it, and takes the second Enter away.
 * @param {HTMLFormElement} form
 * @param {(name: string) => void} post
 */
export function onNameEntered(form, post) {
  form.onsubmit = (event) => {
    event.preventDefault();
    if (form.hidden) return;
    find("button", form).focus();
    post(/** @type {HTMLInputElement} */ (find("input", form)).value);
  };
}

/** The same form, as a question. @param {string} suggestion @param {(name: string) => void} post */
export function askForName(suggestion, post) {
  const form = /** @type {HTMLFormElement} */ (nameForm.cloneNode(true));
  const input = /** @type {HTMLInputElement} */ (find("input", form));
  form.hidden = false;
  input.id = /** @type {HTMLLabelElement} */ (find("label", form)).htmlFor = "other-name";
  input.value = suggestion;
  onNameEntered(form, (name) => {
    closeQuestion();
    post(name);
  });
  find("p", ask(words("choose_name"), [])).after(form);
  input.focus();
}
