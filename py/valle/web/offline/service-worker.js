// Files named by their content come from the device first; pages come from the network first.
// This script is the same for every build, and a new one waits for the site's tabs to close:
// Chromium can hang a navigation that coincides with a change of worker.
import { clientsClaim } from "workbox-core";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";
import { download, follow, pause, remove, resume, status } from "./copy.js";
import { verified } from "./saving.js";
import {
  cacheName,
  current,
  findStored,
  keyOf,
  pathOf,
  root,
  state as readState,
} from "./store.js";
import { keep, passing } from "./visits.js";

const HASHED = /^(app|runtime|figuras|assets\/stylesheets)\//;
// How long a reader waits for the network when the page is on the device.
const PATIENCE_SECONDS = 3;
// Chromium does not pass on a page's abort, and would queue its retry behind the stalled request.
const STALL_MS = 25000;

const isHashed = (request) => HASHED.test(pathOf(request.url) ?? "");
// Leaves out the long poll of `mkdocs serve`.
const isFile = (request) => /\.\w+$/.test(pathOf(request.url) ?? "");

/** Only the browser's own copy of the interpreter comes with the code that it optimised before. */
async function optimisedCopy({ url, cache }) {
  if (!url.endsWith("/interpreter.wasm") || cache === "reload") return;
  const response = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(
    () => {},
  );
  return response?.ok && response;
}

const revisions = {
  async handlerWillStart({ request, state }) {
    await readState();
    state.path = pathOf(request.url);
    state.file = current.files[state.path];
  },
  cacheKeyWillBeUsed: ({ request, state: { path, file } }) => (file ? keyOf(path, file) : request),
  cachedResponseWillBeUsed: async ({ event: { request }, cachedResponse, state }) =>
    (await optimisedCopy(request)) ||
    (isHashed(request) && cachedResponse) ||
    findStored(state.path),
  requestWillFetch({ request, state }) {
    if (!isHashed(request)) return new Request(request, { cache: "no-cache" });
    const controller = new AbortController();
    state.timer = setTimeout(() => controller.abort(), STALL_MS);
    return new Request(request, { signal: controller.signal });
  },
  async fetchDidSucceed({ request, response, state: { path, file, timer } }) {
    clearTimeout(timer);
    if (response.status >= 400) return (await findStored(path)) ?? response;
    if (!response.ok || !isHashed(request)) return response;
    // A response of our own keeps the request's fragment, which the interpreter reads.
    return new Response(response.body, {
      headers: { "Content-Type": file?.type ?? response.headers.get("Content-Type") },
    });
  },
  async cacheWillUpdate({ response, state }) {
    if (!state.file || !response.ok) return null;
    passing.add(state.path);
    return verified(response, state.path, state.file).catch(() => null);
  },
  handlerDidComplete: ({ state }) => passing.delete(state.path),
  async handlerDidError({ request, state: { path } }) {
    if (request.mode !== "navigate" || !current.notSaved) return Response.error();
    if (current.files[`${path}/index.html`]) return Response.redirect(`${root}${path}/`);
    return new Response(current.notSaved.replace("{root}", root), {
      status: 503,
      headers: { "Content-Type": "text/html" },
    });
  },
};

const options = { cacheName, plugins: [revisions] };
registerRoute(
  ({ request }) => isHashed(request) && request.cache !== "reload",
  new CacheFirst(options),
);
registerRoute(
  ({ request }) => request.mode === "navigate" || isFile(request),
  new NetworkFirst({ ...options, networkTimeoutSeconds: PATIENCE_SECONDS }),
);

const operations = { keep, download, resume, follow, pause, remove, status() {} };

/** Each message is JSON with an `op`, and is answered with how the whole copy stands. */
async function answer({ data, source }) {
  const request = JSON.parse(data);
  // What fails here, on a full device say, shows again in the status or in the next download.
  await Promise.allSettled([operations[request.op](request, source)]);
  source.postMessage(JSON.stringify(await status().catch(() => ({ state: "blocked" }))));
}

addEventListener("message", (event) => event.waitUntil(answer(event)));
clientsClaim();
