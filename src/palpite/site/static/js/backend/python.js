// The Web Worker that runs a part of Palpite on Pyodide. The build adds the call to `mount`.

const LIBRARY_TIMEOUT_MS = 120_000;

/**
 * @param {any} worker
 * @param {string[]} libraries Those that lie beside this script.
 */
export function mount(worker, libraries) {
  /** @type {any} */
  let python;
  /** @type {any} A BrowserMachine, which works by itself, or a BrowserLists, which answers. */
  let program;
  let timer = 0;
  const atOnce = new MessageChannel(); // A timer waits 4 ms at least, which is half a slice.
  let isComing = false;
  atOnce.port1.onmessage = () => {
    isComing = false;
    work();
  };

  function workSoon() {
    if (!isComing) atOnce.port2.postMessage(null);
    isComing = true;
  }

  /** @param {import("./starting-python.js").Program & {indexURL: string}} wanted */
  async function start({ module, name, settings, indexURL }) {
    reportDownloads(worker);
    const [loader, compiled] = await Promise.all(
      ["pyodide.js", "pyodide.asm.js"].map((file) => import(indexURL + file)),
    );
    let code;
    python = await loader.loadPyodide({
      indexURL,
      createPyodideModule: compiled.default, // Else it would look for an `.mjs`.
      // Pyodide has arrived by then, so this uses the network while Python starts.
      async fsInit() {
        code = fetch("palpite.zip").then((response) => response.arrayBuffer());
      },
    });
    python.unpackArchive(await code, "zip");
    python.pyimport("palpite.site.fetched_imports").install(libraries, fetchLibrary);
    program = python.pyimport(module)[name](...settings);
    worker.postMessage({ started: true });
    if (program.work) work();
  }

  /** @param {string} name Python's `import` cannot await, so this blocks, as a worker may. */
  function fetchLibrary(name) {
    const request = new XMLHttpRequest();
    request.open("GET", `libraries/${name}.zip`, false);
    request.responseType = "arraybuffer";
    request.timeout = LIBRARY_TIMEOUT_MS;
    try {
      request.send();
      python.FS.writeFile(`/${name}.zip`, new Uint8Array(request.response));
    } catch {} // With no network, Python finds no ZIP, and says so.
  }

  /** One slice at a time, so that the page's requests get in between. */
  function work() {
    clearTimeout(timer);
    const wait = program.work();
    for (let news = program.next_news(); news; news = program.next_news()) {
      worker.postMessage({ news });
    }
    if (wait === 0) workSoon();
    else if (wait !== undefined) timer = setTimeout(work, wait * 1000);
  }

  /** @param {{method: string, json: string, file?: ArrayBuffer}} question */
  function answer({ method, json, file }) {
    const bytes = file && python.toPy(new Uint8Array(file));
    worker.postMessage({ news: program.answer(method, json, bytes) });
  }

  worker.onmessage = (/** @type {MessageEvent} */ { data }) => {
    if (data.module) {
      start(data).catch((error) => worker.postMessage({ failed: String(error) }));
    } else if (data.method) {
      answer(data);
    } else {
      program.take(data.request);
      workSoon();
    }
  };
}

/** @param {any} worker Pyodide tells nothing of its progress, so its downloads are watched. */
function reportDownloads(worker) {
  const plainFetch = fetch;
  let loaded = 0;

  /** @param {Response} response */
  async function count(response) {
    if (!response.ok || !response.body) throw new Error(`No ${response.url}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      loaded += part.value.length;
      worker.postMessage({ loaded });
    }
  }

  worker.fetch = (/** @type {Parameters<typeof fetch>} */ ...request) => {
    const answered = plainFetch(...request);
    // Pyodide does not always pass a failed download on to its caller.
    answered
      .then((response) => count(response.clone()))
      .catch((error) => worker.postMessage({ failed: String(error) }));
    return answered.then(withWasmType);
  };
}

/** @param {Response} response A browser compiles WebAssembly only if it comes as such. */
function withWasmType(response) {
  const headers = { "content-type": "application/wasm" };
  const isMistyped = response.headers.get("content-type") !== headers["content-type"];
  return isMistyped && response.url.endsWith(".wasm")
    ? new Response(response.body, { headers })
    : response;
}
