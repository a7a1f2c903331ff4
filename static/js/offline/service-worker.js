/// <reference lib="webworker" />

/**
 * Keeps the game's files, and stands in for its pages when the server cannot be reached. Pages
 * come from the network whenever they can, so a new release arrives with the next visit. The API
 * and the admin are left alone.
 *
 * `/service-worker.js` sets `plan`, and then imports this as a classic script.
 * @typedef {{ cache: string, files: string[], boards: Record<string, string>,
 *   guides: Record<string, string> }} Plan
 */

const worker = /** @type {ServiceWorkerGlobalScope & { plan: Plan }} */ (
  /** @type {unknown} */ (self)
);
const { plan } = worker;

const BOARD_PATH = /^\/(d\/.*)?$/;
const LEFT_ALONE = /^\/(admin|api|static|healthz)\b/;
const TIMEOUT_MS = 6000;

worker.addEventListener("install", (event) => {
  const pages = [...Object.values(plan.boards), ...Object.values(plan.guides)];
  const filled = caches.open(plan.cache).then((cache) => cache.addAll([...plan.files, ...pages]));
  event.waitUntil(filled.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderCaches().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = new URL(request.url);
  if (request.method !== "GET" || address.origin !== location.origin) return;

  if (plan.files.includes(address.pathname)) {
    event.respondWith(kept(address.pathname).then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate" && !LEFT_ALONE.test(address.pathname)) {
    event.respondWith(pageFor(request, address));
  }
});

/**
 * @param {Request} request
 * @param {URL} address
 */
function pageFor(request, address) {
  const language = languageFor(address);
  const board = plan.boards[language];
  if (BOARD_PATH.test(address.pathname)) return freshOr(request, board);
  if (address.pathname.startsWith("/guide")) return freshOr(request, plan.guides[language]);
  // The other pages have no stand-in, so the board's says that they need a connection.
  return fetch(request).catch(async () => (await kept(board)) ?? Response.error());
}

async function dropOlderCaches() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith("haru-") && name !== plan.cache,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {string} path */
function kept(path) {
  return caches.match(path, { cacheName: plan.cache, ignoreVary: true });
}

/**
 * A proxy's 502 is the server gone as well.
 * @param {Request} request
 * @param {string} standIn
 */
async function freshOr(request, standIn) {
  const fresh = fetch(request);
  /** @type {Promise<undefined>} */
  const timeout = new Promise((giveUp) => setTimeout(giveUp, TIMEOUT_MS));
  const response = await Promise.race([fresh, timeout]).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await kept(standIn)) ?? fresh;
}

/**
 * The server's rule: the choice in the address, or the browser's, or English.
 * @param {URL} address
 */
function languageFor(address) {
  const wishes = [
    address.searchParams.get("lang") ?? "",
    ...navigator.languages.flatMap((tag) => [tag.toLowerCase(), tag.split("-")[0]]),
  ];
  return wishes.find((wish) => Object.hasOwn(plan.boards, wish)) ?? "en";
}
