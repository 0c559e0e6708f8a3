// The Web Worker that runs palpite.cesar on Pyodide. The build adds the call to `mount`.

/**
 * @param {any} worker
 * @param {{files: string[]}} folder What lies beside this script.
 */
export function mount(worker, { files }) {
  /** @type {any} A cesar.in_browser.BrowserMachine. */
  let machine;
  let timer = 0;

  /** @param {{name: string, language: string}} wanted */
  async function start({ name, language }) {
    reportDownloads(worker);
    const [python, code] = await Promise.all([
      import(String(new URL("pyodide.mjs", location.href))).then((module) => module.loadPyodide()),
      fetch("palpite.zip").then((response) => response.arrayBuffer()),
    ]);
    python.unpackArchive(code, "zip");
    machine = python.pyimport("palpite.cesar.in_browser").BrowserMachine(name, language);
    worker.postMessage({ started: files });
    work();
  }

  /** One slice at a time, so that the page's requests get in between. */
  function work() {
    clearTimeout(timer);
    const wait = machine.work();
    for (let news = machine.next_news(); news; news = machine.next_news()) {
      worker.postMessage({ news });
    }
    if (wait !== undefined) timer = setTimeout(work, wait * 1000);
  }

  worker.onmessage = (/** @type {MessageEvent} */ { data }) => {
    if (data.name) {
      start(data).catch((error) => worker.postMessage({ failed: String(error) }));
    } else {
      machine.take(data.request);
      clearTimeout(timer);
      timer = setTimeout(work);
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
    return answered;
  };
}
