// Saves what a tab has used, including what it fetched before this worker could see it.
import { save } from "./saving.js";
import { keyOf, lookForUpdate, openCache, pathOf, saveState, state, sweep } from "./store.js";

/** The paths that are being stored as they pass through to a page. */
export const passing = new Set();

let queue = Promise.resolve();

async function saveMissing(paths, files) {
  const cache = await openCache();
  for (const path of paths) {
    if (!files[path] || passing.has(path) || (await cache.match(keyOf(path, files[path]))))
      continue;
    // The next visit asks again.
    await save(path, files[path]).catch(() => {});
  }
}

/** With `ahead`, also saves what any page may need later, such as the editor. */
export async function keep({ page, revision, used, ahead }, tab) {
  // With no connection, the builds already known will do.
  if (!(await state()).tabs[tab.id]) await lookForUpdate().catch(() => {});
  const { builds, tabs } = await state();
  const build = builds.find(({ files }) => files[pathOf(page)]?.revision === revision);
  if (!build) return;
  const isNew = tabs[tab.id] !== build.id;
  if (isNew) await saveState({ tabs: Object.assign(tabs, { [tab.id]: build.id }) });
  const core = ahead ? Object.keys(build.files).filter((path) => build.files[path].core) : [];
  const paths = new Set([...[page, ...used].map(pathOf), ...core]);
  queue = queue.catch(() => {}).then(() => saveMissing(paths, build.files));
  await queue;
  if (isNew) await sweep();
}
