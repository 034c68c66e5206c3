// «Descargar el curso»: every file of the current build. What is stored is never fetched again,
// which is all that resuming and updating take.
import { save } from "./saving.js";
import {
  current,
  erase,
  keyOf,
  lookForUpdate,
  saveState,
  state,
  storedKeys,
  sweep,
} from "./store.js";

const AT_ONCE = 4;

const size = (paths) => paths.reduce((sum, path) => sum + (current.files[path]?.bytes ?? 0), 0);

/** While downloading: { controller, arrived, finished }, with the bytes so far of each path. */
let running;
let failure = null;

async function missingPaths() {
  const stored = await storedKeys();
  return Object.keys(current.files).filter((path) => !stored.has(keyOf(path, current.files[path])));
}

async function fetchMissing(task) {
  const {
    controller: { signal },
    arrived,
  } = task;
  await lookForUpdate();
  await saveState({ wanted: true });
  const build = current;
  const paths = await missingPaths();
  const { quota, usage } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < size(paths)) throw new DOMException("", "QuotaExceededError");
  async function lane() {
    for (let path; build === current && (path = paths.shift());) {
      await save(path, build.files[path], {
        signal,
        onProgress: (bytes) => (arrived[path] = bytes),
      });
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  // The site was published again meanwhile.
  if (build !== current) return fetchMissing(task);
  await saveState({ copy: build.id });
  await sweep();
}

function causeOf(error) {
  return error.name === "QuotaExceededError" ? "quota" : (error.cause ?? "blocked");
}

export function download() {
  if (running) return;
  const controller = new AbortController();
  failure = null;
  running = { controller, arrived: {} };
  running.finished = fetchMissing(running)
    .catch((error) => {
      if (!controller.signal.aborted) failure = { cause: causeOf(error), file: error.file };
      controller.abort();
    })
    .finally(() => (running = undefined));
}

/** Goes on with a download that was cut, or brings the copy up to date. */
export async function resume() {
  if (!(await state()).wanted) return;
  await lookForUpdate();
  const { wanted, copy } = await state();
  if (wanted && (copy !== current.id || (await missingPaths()).length)) download();
}

/** Keeps this worker awake, and picks the download up if the browser had put it to sleep. */
export const follow = () => failure || running || resume();

export async function pause() {
  running?.controller.abort();
  await running?.finished;
  failure = null;
  await saveState({ wanted: false });
}

export async function remove() {
  await pause();
  await erase();
}

export async function status() {
  const active = running;
  const { copy, wanted } = await state();
  const missing = await missingPaths();
  const total = size(Object.keys(current.files));
  const partly = missing.reduce((sum, path) => sum + (active?.arrived[path] ?? 0), 0);
  const sizes = { total, saved: Math.min(total, total - size(missing) + partly) };
  if (active) return { state: "downloading", ...sizes };
  if (copy && copy === current.id && !missing.length) return { state: "whole", ...sizes };
  const idle = copy && copy !== current.id ? "outdated" : wanted ? "paused" : "absent";
  return { state: idle, failure, ...sizes };
}
