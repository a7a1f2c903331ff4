/** @import { Outbox } from "../../api/outbox.js" */
/** @import { Server } from "../../api/server.js" */
import { Refusal, isFailedRequest } from "../../api/server.js";
import { toast } from "../chrome/notices.js";
import { find } from "../dom.js";
import { askForName } from "../result/name-form.js";
import { gettext } from "../text.js";

/** @typedef {{ server: Server, outbox: Outbox }} Connection */

/** A page's buttons and forms. They listen at once, and act when the connection is ready. */
export class Controls {
  #ready;

  /** @param {() => Promise<Connection>} ready */
  constructor(ready) {
    this.#ready = ready;
  }

  /**
   * It covers controls that a refresh brings in later.
   * @param {string} selector
   * @param {(connection: Connection, control: HTMLElement) => unknown} run
   */
  onClick(selector, run) {
    document.addEventListener("click", async ({ target }) => {
      const control = target instanceof Element && target.closest(selector);
      if (control instanceof HTMLElement) run(await this.#ready(), control);
    });
  }

  /**
   * Sends one request at a time, and shows in the form why one failed.
   * @param {HTMLFormElement} form
   * @param {(connection: Connection) => Promise<void>} send
   */
  onSubmit(form, send) {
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
        await send(await this.#ready());
      } catch (error) {
        refusal.textContent = reasonOf(error);
      } finally {
        isSending = false;
      }
    });
  }
}

/**
 * Why a request failed, in words. A fault in our scripts is thrown on.
 * @param {unknown} error
 */
export function reasonOf(error) {
  if (!isFailedRequest(error)) throw error;
  return error.message || describeUnreachable();
}

export const describeUnreachable = () =>
  gettext("The server could not be reached. Please try again.");

/** @param {unknown} error */
export const tellFailure = (error) => toast(reasonOf(error));

/**
 * Asks for a name until the server takes it, or the player gives up.
 * @param {string} text
 * @param {string} suggestion
 * @param {(name: string) => Promise<unknown>} save
 */
export function askToRename(text, suggestion, save) {
  askForName({ text, suggestion, yes: gettext("Save"), hook: "confirm" }, (name) =>
    save(name).catch((error) => {
      const isFinal = error instanceof Refusal && !error.isOfName && error.code !== "malformed";
      if (isFinal) tellFailure(error);
      else askToRename(reasonOf(error), name, save);
    }),
  );
}
