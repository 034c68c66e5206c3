// Fetches the runtime's files, and turns each way that can fail into a named cause.
const STALL_MS = 20000;

export class DownloadError extends Error {
  /** `cause` is "gone", "damaged", "stalled" or "network". */
  constructor(url, cause) {
    super(`${url}: ${cause}`, { cause });
    this.file = String(url).replace(/\/$/, "").split("/").pop();
  }
}

export const causeOfStatus = (status) => (status === 404 || status === 410 ? "gone" : "network");

let lastArrival = 0;

/** Rejects once nothing has arrived for a while: on a slow link, other files may be in the way. */
function unlessStalled(promise, url) {
  return new Promise((resolve, reject) => {
    let timer;
    // Python may have held the thread all that time: let what has arrived be seen first.
    const wait = (milliseconds) =>
      (timer = setTimeout(() => (timer = setTimeout(check, 1000)), milliseconds));
    function check() {
      const left = lastArrival + STALL_MS - performance.now();
      if (left > 0) wait(left);
      else reject(new DownloadError(url, "stalled"));
    }
    wait(STALL_MS);
    promise
      .then(resolve, () => reject(new DownloadError(url, "network")))
      .finally(() => clearTimeout(timer));
  });
}

/** Gives up a stalled request, since the browser would queue a retry behind it. */
export function patientFetch(url, { cache, signal } = {}) {
  const controller = new AbortController();
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => controller.abort());
  return unlessStalled(fetch(url, { cache, signal: controller.signal }), url).catch((error) => {
    controller.abort();
    throw error;
  });
}

export async function* chunksOf(response, url) {
  if (!response.ok) throw new DownloadError(url, causeOfStatus(response.status));
  const reader = response.body.getReader();
  try {
    for (;;) {
      const { done, value } = await unlessStalled(reader.read(), url);
      if (done) return;
      lastArrival = performance.now();
      yield value;
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** `attempt` takes the request's cache mode. */
export function withSecondTry(attempt) {
  return attempt().catch((error) => {
    if (error.cause === "stalled") throw error;
    // The browser may have kept the bad copy.
    return attempt("reload");
  });
}

/** The body of a response that must be `size` bytes long. */
async function readBody(response, url, size, onProgress) {
  const bytes = new Uint8Array(size);
  let length = 0;
  for await (const chunk of chunksOf(response, url)) {
    if (length + chunk.length > size) throw new DownloadError(url, "damaged");
    bytes.set(chunk, length);
    length += chunk.length;
    onProgress(length / size);
  }
  if (length < size) throw new DownloadError(url, "damaged");
  return bytes;
}

export function download(url, size, onProgress = () => {}) {
  return withSecondTry(async (cache) =>
    readBody(await patientFetch(url, { cache }), url, size, onProgress),
  );
}

/** Browsers keep a module's optimised code for the next visit only if it compiles as it arrives. */
export function downloadModule(url, size, onProgress) {
  return withSecondTry(async (cache) => {
    const response = await patientFetch(url, { cache });
    // This refuses a host's wrong content type, and names no cause when the download fails.
    const streamed = WebAssembly.compileStreaming(response.clone()).catch(() => {});
    const bytes = await readBody(response, url, size, onProgress);
    return (await streamed) ?? WebAssembly.compile(bytes);
  });
}

/** A failed import names no cause and is remembered, so the second try fetches the text itself. */
export function importScript(url) {
  return withSecondTry(async (cache) => {
    if (!cache) return unlessStalled(import(url), url);
    const chunks = [];
    for await (const chunk of chunksOf(await patientFetch(url, { cache }), url)) chunks.push(chunk);
    return import(URL.createObjectURL(new Blob(chunks, { type: "text/javascript" }))).catch(() => {
      throw new DownloadError(url, "damaged");
    });
  });
}

function requestNow(url, size, headers = {}) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  // There is no progress to watch here, so the limit allows for a link of 100 kbit/s.
  request.timeout = STALL_MS + size / 12;
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  try {
    request.send();
  } catch (error) {
    throw new DownloadError(url, error.name === "TimeoutError" ? "stalled" : "network");
  }
  if (request.status !== 200) throw new DownloadError(url, causeOfStatus(request.status));
  if (request.response.byteLength !== size) throw new DownloadError(url, "damaged");
  return new Uint8Array(request.response);
}

/** For a file that Python opens in the middle of a run, when nothing can be awaited. */
export function downloadNow(url, size) {
  try {
    return requestNow(url, size);
  } catch (error) {
    if (error.cause === "stalled") throw error;
    return requestNow(url, size, { "Cache-Control": "no-cache" });
  }
}
