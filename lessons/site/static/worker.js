// Runs Python away from the page, so that the page answers while Python works.
//
// The page sends {request, upload?, alive}. `alive` is a blob: URL, which the page revokes to cancel the request.
// The worker sends {loading}, {ready}, {doing, done}, {reply, download?}, and {failed} if Python is lost.

/** @typedef {{name: string, size: number}} Part */
/** @typedef {{request: string, upload?: ArrayBuffer, alive: string}} Order */
/** @typedef {any} Pyodide */

/**
 * @type {{loader: Part, emscripten: Part, interpreter: Part, about: object, standardLibrary: Part,
 *   packages: Part[], later: Record<string, Part>, shelf: Part}}
 */
const PARTS = JSON.parse("FILLED IN BY THE BUILD");

const REPORT_EVERY_MS = 100;
const SHARE_OF_DOWNLOAD = 0.9; // of the loading bar
const GIGABYTE = 2 ** 30;
const SHELF = "/shelf";
const HOME = "/home/learner";

const START = `
import gc
gc.set_threshold(300_000)  # importing and reading make many objects and no cycles

from pathlib import Path
from pyodide.ffi import to_js
from lessons.site.libraries import fetch_when_imported

def as_bytes(buffer):
    return None if buffer is None else buffer.to_bytes()

def start(shelf, home, report, modules, download):
    fetch_when_imported(list(modules), lambda module: as_bytes(download(module)))
    from lessons.site.bridge import Bridge

    bridge = Bridge(Path(shelf), Path(home), report)
    return lambda request, upload: to_js(bridge.respond(request, as_bytes(upload)))

start
`;

/** Makes Python's memory stop growing, with a MemoryError, well before the browser would end the tab. */
function limitMemory() {
  // Only Chromium tells how much memory there is. Elsewhere, a phone is assumed.
  const gigabytes = /** @type {{deviceMemory?: number}} */ (navigator).deviceMemory ?? 3;
  const most = Math.min(Math.max(gigabytes / 4, 0.25), 2) * GIGABYTE;
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > most) throw new RangeError();
    return grow.call(this, pages);
  };
}

const fetchFromHost = fetch.bind(self);
const bytesToLoad = [PARTS.interpreter, PARTS.standardLibrary, PARTS.shelf, ...PARTS.packages].reduce(
  (sum, part) => sum + part.size,
  0,
);
let bytesLoaded = 0;

/** Fetches a part, and moves the loading bar. @param {Part} part @param {RequestCache} cache */
async function fetchPart(part, cache) {
  const response = await fetchFromHost(part.name, { cache });
  if (!response.ok || !response.body) throw new Error(`${part.name}: ${response.status}`);
  const counting = new TransformStream({
    transform(chunk, output) {
      bytesLoaded += chunk.length;
      postMessage({ loading: Math.min(bytesLoaded / bytesToLoad, 1) * SHARE_OF_DOWNLOAD });
      output.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counting)).arrayBuffer();
  if (bytes.byteLength !== part.size) throw new Error(`${part.name}: ${bytes.byteLength} ≠ ${part.size}`);
  return bytes;
}

/** The browser's cache may hold a part that was fetched while it was still being uploaded. @param {Part} part */
function load(part) {
  return fetchPart(part, "default").catch(() => fetchPart(part, "reload"));
}

/** Python cannot wait for a promise, so what it asks for is fetched synchronously. @param {string} url */
function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? /** @type {ArrayBuffer} */ (request.response) : undefined;
}

/** @param {string} module */
function fetchLibrary(module) {
  const bytes = fetchNow(PARTS.later[module].name);
  return bytes?.byteLength === PARTS.later[module].size ? bytes : undefined;
}

async function loadInterpreter() {
  const packed = new Blob([await load(PARTS.interpreter)]).stream();
  const bytes = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  // Pyodide would wait for ever in a browser that is too old for it.
  if (!WebAssembly.validate(bytes)) throw new WebAssembly.CompileError(PARTS.interpreter.name);
  return bytes;
}

/** @returns {Promise<Pyodide>} */
async function startPyodide() {
  const [loader, emscripten, interpreter, standardLibrary] = await Promise.all([
    import(`./${PARTS.loader.name}`),
    import(`./${PARTS.emscripten.name}`),
    loadInterpreter(),
    load(PARTS.standardLibrary),
  ]);
  // Pyodide fetches these two files by fixed names, and has no option to be handed them.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(interpreter, { headers: { "Content-Type": "application/wasm" } })
      : new Response(standardLibrary);
  try {
    return await loader.loadPyodide({
      indexURL: new URL(".", location.href).href,
      createPyodideModule: emscripten.default,
      lockFileContents: { info: PARTS.about, packages: {} },
    });
  } finally {
    self.fetch = fetchFromHost;
  }
}

let alive = "";
let nextReport = 0;
let isCancelled = false;

/** Shows progress, and tells whether the page has cancelled. @param {string} doing @param {number} done */
function report(doing, done) {
  if (!isCancelled && performance.now() >= nextReport) {
    postMessage({ doing, done });
    isCancelled = fetchNow(alive) === undefined;
    nextReport = performance.now() + REPORT_EVERY_MS;
  }
  return isCancelled;
}

/** @returns {Promise<(order: Order) => void>} what answers the page */
async function start() {
  limitMemory();
  const [pyodide, shelf, ...packages] = await Promise.all([
    startPyodide(),
    load(PARTS.shelf),
    ...PARTS.packages.map(load),
  ]);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const bytes of packages) pyodide.unpackArchive(bytes, "zip", { extractDir });
  pyodide.FS.mkdirTree(SHELF);
  pyodide.unpackArchive(shelf, "zip", { extractDir: SHELF });
  const respond = pyodide.runPython(START)(SHELF, HOME, report, Object.keys(PARTS.later), fetchLibrary);
  postMessage({ loading: 1 });
  postMessage({ ready: true });

  return (order) => {
    alive = order.alive;
    isCancelled = false;
    nextReport = performance.now() + REPORT_EVERY_MS;
    const [reply, download] = respond(order.request, order.upload);
    postMessage(download ? { reply, download } : { reply });
  };
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failed: String(error) });
  close();
}

const starting = start();
starting.catch(fail);
self.onmessage = ({ data }) => starting.then((answer) => answer(data)).catch(fail);
