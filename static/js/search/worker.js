/**
 * Answers one named request off the main thread, and loads only the search that it names.
 * It sends `{ progress }` any number of times, and then `{ [name]: answer }` or `{ error }`.
 */

const SEARCHES = {
  fork: () => import("./fork/answer.js"),
  hint: () => import("./fork/hint-answer.js"),
  review: () => import("./review/answer.js"),
  attempt: () => import("./review/answer.js"),
};

self.onmessage = async ({ data: { name, ...question } }) => {
  try {
    const { answer } = await SEARCHES[/** @type {keyof SEARCHES} */ (name)]();
    const report = (/** @type {unknown} */ progress) => self.postMessage({ progress });
    self.postMessage({ [name]: answer(question, report) });
  } catch (error) {
    // A rejected promise would not reach the page's error handler.
    self.postMessage({ error: String(error) });
  }
};
