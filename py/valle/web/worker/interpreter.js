// What PyScript's worker loads in place of pyodide.mjs: Pyodide, standing on our packs.
// The page passes the build's file names in this module's URL fragment.
import "./memory-limit.js";
import "./no-storage.js";
import "./report-use.js";
import { DownloadError, downloadModule, importScript } from "./download.js";
import { EMPTY_ZIP, environment, mountLibrary } from "./filesystem.js";
import { interruptBuffer, wasStopped, watch } from "./interrupt.js";
import { Packs } from "./packs.js";
import { setResolvedSymbolsAside } from "./quick-linking.js";

const EIO = 29;

const runtime = JSON.parse(decodeURIComponent(new URL(import.meta.url).hash.slice(1)));
const pyodideURL = `${runtime.base}${runtime.pyodide}/`;

const tell = (message) => postMessage({ valle: JSON.stringify(message) });
const tellFailure = (type, error) =>
  tell({
    type,
    cause: error instanceof DownloadError ? error.cause : "start",
    file: error.file ?? String(error),
  });

// Its share of the progress is what it takes on the wire, where hosts gzip it to about a third.
const wasm = { bytes: runtime.wasm / 3, fraction: 0 };
let awaited = [];
let shown;

function reportProgress() {
  const total = awaited.reduce((sum, file) => sum + file.bytes, 0);
  const percent = Math.floor(
    (100 * awaited.reduce((sum, file) => sum + file.bytes * file.fraction, 0)) / total,
  );
  if (total && percent !== shown) tell({ type: "download", percent: (shown = percent) });
}

/** Answers Pyodide's request for its WebAssembly. On a failure it would only warn, and wait for ever. */
function supplyWasm(compiling, onFailure) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = (url, options) =>
    String(url).endsWith("pyodide.asm.wasm") ? Promise.resolve() : fetch(url, options);
  WebAssembly.instantiateStreaming = (_, imports) => {
    Object.assign(globalThis, { fetch });
    Object.assign(WebAssembly, { instantiateStreaming });
    return compiling
      .then((module) =>
        WebAssembly.instantiate(module, imports).then((instance) => ({ module, instance })),
      )
      .catch((error) => new Promise(() => onFailure(error)));
  };
}

const importFile = (name) => importScript(pyodideURL + name);

async function start(options, onFailure) {
  const opening = Packs.open(runtime.base, runtime.index, reportProgress).then(async (packs) => {
    awaited = [wasm, ...[...runtime.boot, ...runtime.first].map((number) => packs.packs[number])];
    await packs.ensure(runtime.boot);
    return packs;
  });
  // The interpreter has the connection to itself; the libraries come while it starts.
  const compiling = downloadModule(`${pyodideURL}interpreter.wasm`, runtime.wasm, (fraction) => {
    wasm.fraction = fraction;
    reportProgress();
  });
  Promise.all([opening, compiling]).then(([packs]) => packs.prefetch(runtime.first), onFailure);
  supplyWasm(compiling, onFailure);
  const emscripten = importFile("pyodide.asm.js");
  emscripten.catch(onFailure);
  const pyodide = await (
    await importFile("pyodide.js")
  ).loadPyodide({
    ...options,
    indexURL: pyodideURL,
    createPyodideModule: async (settings) => (await emscripten).default(settings),
    lockFileContents: { info: runtime.lock, packages: {} },
    packageBaseUrl: pyodideURL,
    stdLibURL: URL.createObjectURL(new Blob([EMPTY_ZIP])),
    env: { ...environment },
    async fsInit(FS) {
      const unreadable = (error) => {
        tellFailure("missing", error);
        return new FS.ErrnoError(EIO);
      };
      mountLibrary(FS, (await opening).files(unreadable));
    },
  });
  const packs = await opening;
  setResolvedSymbolsAside(pyodide._module.GOT);
  pyodide.setInterruptBuffer(interruptBuffer);
  pyodide._api.on_fatal = (error) => tell({ type: "died", reason: String(error) });
  pyodide.registerJsModule("valle_host", {
    watch,
    was_stopped: wasStopped,
    post: (valle, png) =>
      postMessage({ valle, png: png ? new Blob([png.toJs()], { type: "image/png" }) : null }),
    prefetch: (numbers) => packs.prefetch([...numbers]),
    show_progress(numbers) {
      shown = undefined;
      awaited = [...numbers]
        .map((number) => packs.packs[number])
        .filter((pack) => pack.fraction < 1);
    },
    ensure: (numbers, quietly) =>
      packs.ensure([...numbers]).then(
        () => true,
        (error) => {
          // The other packs' progress would stay on show for good.
          awaited = [];
          if (!quietly) tellFailure("missing", error);
          return false;
        },
      ),
  });
  return pyodide;
}

export function loadPyodide(options) {
  let onFailure;
  new Promise((failed) => (onFailure = failed)).then((error) => tellFailure("failed", error));
  return new Promise((resolve) => start(options, onFailure).then(resolve, onFailure));
}
