// Nothing is stored until it has arrived whole and proved to be the build's own file.
import { DownloadError, chunksOf, patientFetch, withSecondTry } from "../worker/download.js";
import { isPage, keyOf, openCache, root } from "./store.js";

const addressOf = (path) => path.replace(/(^|\/)index\.html$/, "$1");

async function isRevision(blob, path, { revision }) {
  // Some hosts add scripts to pages, so a page carries its revision at its end.
  if (isPage(path)) return (await blob.text()).includes(`data-revision="${revision}"`);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(revision);
}

/** A response that is fit to store. */
export async function verified(response, path, file, onProgress = () => {}) {
  const chunks = [];
  let length = 0;
  for await (const chunk of chunksOf(response, addressOf(path) || path)) {
    chunks.push(chunk);
    onProgress((length += chunk.length));
  }
  const blob = new Blob(chunks);
  if (!(await isRevision(blob, path, file)))
    throw new DownloadError(addressOf(path) || path, "damaged");
  return new Response(blob, { headers: { "Content-Type": file.type } });
}

/** Takes the file from the browser's own cache when it is there, so that nothing travels twice. */
export async function save(path, file, { onProgress, signal } = {}) {
  const url = root + addressOf(path);
  const response = await withSecondTry(async (cache = "force-cache") =>
    verified(await patientFetch(url, { cache, signal }), path, file, onProgress),
  );
  await (await openCache()).put(keyOf(path, file), response);
}
