/** @import { Server } from "./server.js" */

/**
 * All that the server holds of the player, from however many pages.
 * @param {Server} server
 */
export async function fetchEverything(server) {
  const pages = await fetchPages(server, "me/");
  const rejections = await fetchPages(server, "me/rejected/");
  return {
    ...pages[0],
    next: undefined,
    results: pages.flatMap((page) => page.results),
    removed: pages.flatMap((page) => page.removed ?? []),
    rejected: rejections.flatMap((page) => page.rejected),
  };
}

/**
 * @param {Server} server
 * @param {string} route
 */
async function fetchPages(server, route) {
  const pages = [await server.request("GET", `${route}?limit=100`)];
  while (pages.at(-1).next) {
    pages.push(await server.request("GET", route + new URL(pages.at(-1).next).search));
  }
  return pages;
}
