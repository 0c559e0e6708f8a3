// The service worker, which keeps the site on the device. Python adds the call to `mount`.
//
// Versions cannot mix: a page holds its own scripts and styles, and names its data by folders
// that have a hash of what they hold. The browser lets a newer worker take over only once every
// page of the site is closed, so no game is cut into.

/**
 * @param {any} worker
 * @param {{version: string, pages: string[], files: string[], folders: string[]}} site
 *   `pages` and `files` are kept at once, and any other file when it is first used.
 */
export function mount(worker, { version, pages, files, folders }) {
  const scope = String(worker.registration.scope);
  const prefix = `palpite ${scope} `;
  const name = prefix + version;
  const isData = (/** @type {string} */ url) =>
    folders.some((each) => url.startsWith(scope + each));

  async function olderCaches() {
    return (await caches.keys()).filter((other) => other.startsWith(prefix) && other !== name);
  }

  async function install() {
    const cache = await caches.open(name);
    for (const older of await Promise.all((await olderCaches()).map((each) => caches.open(each)))) {
      for (const request of await older.keys()) {
        const unchanged = isData(request.url) && (await older.match(request));
        if (unchanged) await cache.put(request, unchanged);
      }
    }
    await keep({ pages, files });
  }

  /** @param {string} path */
  async function keepPage(path) {
    const response = await fetch(scope + path, { cache: "no-cache" });
    // A host in the middle of an upload may give an older page. The next visit tries again.
    const isCurrent = (await response.clone().text()).includes(version);
    if (!isCurrent) throw new Error(`${path} is not of version ${version}`);
    await (await caches.open(name)).put(scope + path, response);
  }

  /** @param {string} path */
  async function keepFile(path) {
    const cache = await caches.open(name);
    if (!(await cache.match(scope + path))) await cache.add(scope + path);
  }

  async function activate() {
    for (const older of await olderCaches()) await caches.delete(older);
    await worker.clients.claim();
  }

  /** @param {Request} request */
  async function answer(request) {
    const { origin, pathname } = new URL(request.url);
    const url = origin + pathname.replace(/index\.html$/, "");
    const cache = await caches.open(name);
    const kept = await cache.match(url);
    if (kept) return kept;
    if (await cache.match(`${url}/`))
      return Response.redirect(`${url}/${new URL(request.url).search}`);
    if (request.mode === "navigate") return fetch(request).catch(() => sendHome(url));
    const response = await fetch(request);
    if (response.ok) cache.put(url, response.clone()).catch(() => {}); // It may be full.
    return response;
  }

  /** @param {{pages: string[], files: string[]}} wanted */
  function keep({ pages, files }) {
    return Promise.all([...pages.map(keepPage), ...files.map(keepFile)]);
  }

  /** @param {string} url Of a page that cannot be had. The nearest page above it says so. */
  function sendHome(url) {
    const above = pages.filter((page) => url.startsWith(scope + page)).sort();
    return Response.redirect(`${scope}${above.pop()}#not-downloaded`);
  }

  worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
  worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
  worker.onmessage = (/** @type {any} */ event) => event.waitUntil(keep(event.data));
  worker.onfetch = (/** @type {any} */ event) => {
    const { request } = event;
    if (request.method === "GET" && request.url.startsWith(scope))
      event.respondWith(answer(request));
  };
}
