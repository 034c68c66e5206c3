// Fetches the runtime's files, and turns each way that can fail into a named cause.
const STALL_MS = 20000;

export class DownloadError extends Error {
  /** `cause` is "gone", "damaged", "stalled" or "network". */
  constructor(url, cause) {
    super(`${url}: ${cause}`, { cause });
    this.file = String(url).split("/").pop();
  }
}

export const causeOfStatus = (status) => (status === 404 || status === 410 ? "gone" : "network");

/** Rejects if `promise` takes longer than a live connection would. */
export function unlessStalled(promise, url) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      // Python may have held the thread all that time: let what has arrived be seen first.
      () => setTimeout(() => reject(new DownloadError(url, "stalled")), 1000),
      STALL_MS,
    );
    promise.then(resolve, () => reject(new DownloadError(url, "network"))).finally(() => clearTimeout(timer));
  });
}

/** The body of a response that must be `size` bytes long. */
export async function readBody(responding, url, size, onProgress) {
  const response = await unlessStalled(responding, url);
  if (!response.ok) throw new DownloadError(url, causeOfStatus(response.status));
  const reader = response.body.getReader();
  const bytes = new Uint8Array(size);
  let length = 0;
  try {
    for (;;) {
      const { done, value } = await unlessStalled(reader.read(), url);
      if (done && length === size) return bytes;
      if (done || length + value.length > size) throw new DownloadError(url, "damaged");
      bytes.set(value, length);
      length += value.length;
      onProgress(length / size);
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

export async function download(url, size, onProgress = () => {}) {
  try {
    return await readBody(fetch(url), url, size, onProgress);
  } catch (error) {
    if (error.cause === "stalled") throw error;
    // The browser may have kept the bad copy.
    return readBody(fetch(url, { cache: "reload" }), url, size, onProgress);
  }
}

/** For a file that Python opens in the middle of a run, when nothing can be awaited. */
export function downloadNow(url, size) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    throw new DownloadError(url, "network");
  }
  if (request.status !== 200) throw new DownloadError(url, causeOfStatus(request.status));
  if (request.response.byteLength !== size) throw new DownloadError(url, "damaged");
  return new Uint8Array(request.response);
}
