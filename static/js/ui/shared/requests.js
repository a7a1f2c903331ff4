/** Telling the player of a request that failed. */

import { Refusal, isFailedRequest } from "../../api/server.js";
import { askForName } from "./name-form.js";
import { toast } from "./notices.js";
import { gettext } from "./text.js";

/** @typedef {import("../../api/account.js").Connection} Connection */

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
