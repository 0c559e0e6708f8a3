// The service worker, which keeps the site on the device. Python adds the call to `mount`.
//
// Versions cannot mix: a page holds its own scripts and styles, and names its data by folders that
// have a hash of what they hold. So a newer worker takes over as soon as it has stored its site,
// and pages that are still open find their data in the previous cache.

/**
 * @param {any} worker
 * @param {object} site
 * @param {string} site.version
 * @param {string[]} site.games Stored at once.
 * @param {string[]} site.tools Stored all together, when one is first used.
 * @param {string[]} site.dictionaries Each is stored when it is first used.
 * @param {Record<string, string>} site.integrity The hash of each file of data.
 */
export function mount(worker, { version, games, tools, dictionaries, integrity }) {
  const scope = String(worker.registration.scope);
  const prefix = `palpite ${scope} `;
  const name = prefix + version;
  const urlOf = (/** @type {string} */ path) => (scope + path).replace(/index\.html$/, "");
  const isData = (/** @type {string} */ url) => url.startsWith(`${scope}data/`);

  /** The oldest first. */
  async function olderCaches() {
    return (await caches.keys()).filter((other) => other.startsWith(prefix) && other !== name);
  }

  /** Whatever worked offline before an update must still work after it. */
  async function install() {
    /** @type {string[]} */
    const stored = [];
    for (const older of await olderCaches()) {
      stored.push(...(await (await caches.open(older)).keys()).map((request) => request.url));
    }
    const hadTools = stored.some((url) => url.endsWith("/python.js"));
    const used = dictionaries.filter((path) =>
      stored.some((url) => url.endsWith(path.slice(path.lastIndexOf("/")))),
    );
    try {
      await store([...games, ...used, ...(hadTools ? tools : [])]);
    } catch (error) {
      await caches.delete(name); // Or it would pass for the previous version's.
      throw error;
    }
    // The site's address without its last slash is outside this worker's reach. A browser keeps the
    // host's redirect once it has seen it, and then follows it offline too.
    await fetch(scope.slice(0, -1)).catch(() => {});
    await worker.skipWaiting();
  }

  /** @param {string[]} paths */
  async function store(paths) {
    const cache = await caches.open(name);
    const storing = paths.map(async (path) => {
      if (!(await cache.match(urlOf(path)))) await cache.put(urlOf(path), await download(path));
    });
    await Promise.all(storing);
  }

  /** @param {string} path A host in the middle of an upload may give a part, or an older page. */
  async function download(path) {
    const url = urlOf(path);
    const unchanged = isData(url) && (await caches.match(url));
    if (unchanged) return unchanged;
    const response = await fetch(url, { cache: "no-cache", integrity: integrity[path] });
    // A page has no hash, since some hosts add to it.
    const page = url.endsWith("/") ? await response.clone().text() : null;
    const isWhole = page === null || (page.includes(version) && page.includes("</html>"));
    if (!response.ok || !isWhole) throw new Error(`${url} is not of version ${version}`);
    return response;
  }

  async function activate() {
    for (const older of (await olderCaches()).slice(0, -1)) await caches.delete(older);
    await worker.clients.claim();
  }

  /** @param {Request} request */
  async function answer(request) {
    const { origin, pathname, search } = new URL(request.url);
    const url = origin + pathname.replace(/index\.html$/, "");
    const cache = await caches.open(name);
    const kept = await (isData(url) ? caches : cache).match(url);
    if (kept) return kept;
    if (await cache.match(`${url}/`)) return Response.redirect(`${url}/${search}`);
    if (request.mode === "navigate") return fetch(request).catch(() => sendHome(url));
    const dictionary = dictionaries.filter((path) => urlOf(path) === url);
    await store(dictionary).catch(() => {}); // The storage may be full.
    return (await cache.match(url)) ?? fetch(request);
  }

  /** @param {string} url Of a page that cannot be had. The nearest page above it says so. */
  function sendHome(url) {
    const above = games.map(urlOf).filter((page) => page.endsWith("/") && url.startsWith(page));
    return Response.redirect(`${above.sort().pop()}#not-downloaded`);
  }

  worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
  worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
  worker.onmessage = (/** @type {any} */ event) => event.waitUntil(store(tools));
  worker.onfetch = (/** @type {any} */ event) => {
    const { request } = event;
    if (request.method === "GET" && request.url.startsWith(scope))
      event.respondWith(answer(request));
  };
}
