// What this copy of the site keeps on the device. Each revision of a file has its own key, so builds
// share what has not changed and never overwrite each other.
import { DownloadError, causeOfStatus, patientFetch, withSecondTry } from "../worker/download.js";

export const root = registration.scope;
export const cacheName = `el-valle ${new URL(root).pathname}`;

const STATE = `${root}?state`;
const LIST = `${root}archivos.json`;

/**
 * The server's build when last asked, as finishing/offline.py describes it. Set by `state()`.
 * `files` maps each path to { revision, bytes, type, core }.
 */
export let current = { files: {} };

export const openCache = () => caches.open(cacheName);
export const keyOf = (path, { suffix }) => root + path + suffix;
export const isPage = (path) => path.endsWith(".html");

/** Undefined for an address outside this copy. */
export function pathOf(address) {
  const [plain] = address.split(/[?#]/);
  if (plain.startsWith(root)) return plain.replace(/\/$/, "/index.html").slice(root.length);
}

async function readState() {
  const saved = await caches
    .match(STATE, { cacheName })
    .then((response) => response?.json())
    .catch(() => {});
  current = saved?.builds[0] ?? current;
  return saved ?? { builds: [], copy: null, wanted: false, tabs: {} };
}

let reading;

/**
 * `builds` goes from newest to oldest; `copy` is the id of the one that was downloaded whole;
 * `wanted` says that the reader asked for a download; `tabs` maps each tab to its build's id.
 */
export const state = () => (reading ??= readState());

export async function saveState(changes = {}) {
  const text = JSON.stringify(Object.assign(await state(), changes));
  await (await openCache()).put(STATE, new Response(text));
}

async function fetchBuild(cache = "no-cache") {
  const response = await patientFetch(LIST, { cache });
  if (!response.ok) throw new DownloadError(LIST, causeOfStatus(response.status));
  return response.json().catch(() => Promise.reject(new DownloadError(LIST, "damaged")));
}

/** Browsers keep compiled code only under a file's plain address, so that is used while it is free. */
function suffixOf(path, { revision }, builds) {
  const known = builds.map(({ files }) => files[path]).filter(Boolean);
  const same = known.find((file) => file.revision === revision);
  return same?.suffix ?? (known.length ? `?revision=${revision}` : "");
}

async function adopt(build) {
  const { builds } = await state();
  if (build.id === current.id) return;
  for (const [path, file] of Object.entries(build.files))
    file.suffix = suffixOf(path, file, builds);
  current = build;
  await saveState({ builds: [build, ...builds.filter(({ id }) => id !== build.id)] });
}

let asking;

export function lookForUpdate() {
  return (asking ??= withSecondTry(fetchBuild)
    .then(adopt)
    .finally(() => (asking = undefined)));
}

export async function erase() {
  Object.assign(await state(), { copy: null, wanted: false });
  await caches.delete(cacheName);
  await saveState();
}

export async function storedKeys() {
  return new Set((await (await openCache()).keys()).map(({ url }) => url));
}

/** The whole copy comes first, so that an unfinished update does not show through it. */
export async function findStored(path) {
  const { builds, copy } = await state();
  for (const { files } of [...builds.filter(({ id }) => id === copy), ...builds]) {
    const response =
      files[path] && (await caches.match(keyOf(path, files[path]), { cacheName }).catch(() => {}));
    if (response) return response;
  }
}

/** Deletes the builds that neither the whole copy, a saved page nor an open tab stands on. */
export async function sweep() {
  const { builds, copy, tabs } = await state();
  const windows = await clients.matchAll();
  // A tab that has not yet said which build it shows may need any.
  if (windows.some(({ id }) => !tabs[id])) return;
  const open = Object.fromEntries(windows.map(({ id }) => [id, tabs[id]]));
  const stored = await storedKeys();
  const lastToSave = (path) =>
    builds.find(({ files }) => files[path] && stored.has(keyOf(path, files[path])))?.id;
  const visited = copy ? [] : Object.keys(current.files).filter(isPage).map(lastToSave);
  const needed = [current.id, copy, ...visited, ...Object.values(open)];
  const kept = builds.filter(({ id }) => needed.includes(id));
  await saveState({ builds: kept, tabs: open });
  stored.delete(STATE);
  for (const { files } of kept) for (const path in files) stored.delete(keyOf(path, files[path]));
  const cache = await openCache();
  await Promise.all([...stored].map((key) => cache.delete(key)));
}
