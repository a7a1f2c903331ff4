import { element, find } from "./dom.js";
import { ask, closeQuestion } from "./notices.js";
import { gettext } from "./text.js";

/**
 * Enter in the middle of a Hangul syllable may submit before the syllable is in the field, and
 * then once more. Leaving the field completes it, and takes the second Enter away.
 * @param {HTMLFormElement} form
 * @param {(name: string) => void} take
 */
export function onNameEntered(form, take) {
  form.onsubmit = (event) => {
    event.preventDefault();
    if (form.hidden) return;
    find("button", form).focus();
    take(/** @type {HTMLInputElement} */ (find("input", form)).value);
  };
}

/**
 * Asks for a name in a question of its own.
 * @param {{ text: string, suggestion: string, yes: string, hook: "post" | "confirm" }} question
 * @param {(name: string) => void} take
 */
export function askForName({ text, suggestion, yes, hook }, take) {
  const input = Object.assign(element("input", ""), { name: "name", value: suggestion });
  input.setAttribute("autocomplete", "nickname");
  input.setAttribute("aria-label", text);
  const button = element("button", "button primary", yes);
  button.dataset.action = hook;
  const form = element("form", "field", input, button);
  onNameEntered(form, (name) => {
    closeQuestion();
    take(name);
  });
  find("p", ask(text, [], { decline: gettext("Cancel") })).after(form);
  input.focus();
}
