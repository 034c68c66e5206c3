// Says why the page's own Python has not started, and offers to try again. The words are in
// theme/partials/valle-notices.html, since the ones in Python are what failed to load.
const STALL_MS = 25000;
const REFRESH_MS = 4000;
const START_FILES =
  'script[type="module"][src], link[rel="modulepreload"], link[rel="preload"][as="fetch"]';

const html = document.documentElement;
const isLive = () => html.classList.contains("v-live");
const fileName = (url) => url.split("/").pop();
const startFiles = () =>
  Array.from(document.querySelectorAll(START_FILES), (tag) => tag.src || tag.href);
const fetchedFiles = () => performance.getEntriesByType("resource").map(({ name }) => name);

let notice;

export function showNotice(reason, detail = "") {
  const template = document.getElementById("v-start-notice");
  if (!template) return;
  notice?.remove();
  notice = template.content.firstElementChild.cloneNode(true);
  for (const part of Array.from(notice.querySelectorAll("[data-for]"))) {
    if (!part.dataset.for.split(" ").includes(reason)) part.remove();
  }
  const slot = notice.querySelector("[data-detail]");
  if (slot) slot.textContent = detail;
  notice.querySelector("[data-close]").addEventListener("click", () => notice.remove());
  notice.querySelector("[data-retry]")?.addEventListener("click", reloadAfresh);
  template.parentNode.appendChild(notice);
}

/** What is wrong with the server's file, if it shows. Also replaces the browser's kept copy. */
async function faultOf(url) {
  try {
    const response = await fetch(url, { cache: "reload" });
    if (!response.ok) return [404, 410].includes(response.status) ? "gone" : "network";
    const body = await response.blob();
    if (url.endsWith(".js") && !/script/.test(body.type)) return "mistyped";
    if (url.endsWith(".wasm") && !WebAssembly.validate(await body.arrayBuffer())) return "damaged";
    if (url.endsWith(".json")) JSON.parse(await body.text());
    return "";
  } catch (error) {
    return error instanceof SyntaxError ? "damaged" : "network";
  }
}

/** A plain reload would use the same bad copy of a script again. */
async function reloadAfresh() {
  const scripts = fetchedFiles().filter((url) => /\/app\/[^/]+\.js$/.test(url));
  const refreshing = Promise.all(Array.from(new Set([...startFiles(), ...scripts]), faultOf));
  await Promise.race([refreshing, new Promise((resolve) => setTimeout(resolve, REFRESH_MS))]);
  location.reload();
}

async function explain(error, source) {
  const files = startFiles();
  const faults = await Promise.all(files.map(faultOf));
  const first = faults.findIndex(Boolean);
  if (first >= 0) return [faults[first], fileName(files[first])];
  // Only a script that the page imports itself fails to parse without giving its name.
  if (error instanceof SyntaxError)
    return ["damaged", fileName(source || files.find((url) => /micropython.*js$/.test(url)))];
  return error ? ["start", String(error.message ?? error)] : ["network", fileName(source)];
}

/** Returns a function that says whether the start has failed, and if so shows why again. */
export function watchStart(onFailure) {
  let verdict;
  let explaining;

  function fail(reason) {
    if (isLive() || !document.getElementById("v-data")) return;
    verdict = reason;
    html.classList.remove("v-starting");
    onFailure();
    showNotice(...verdict);
  }

  function suspect(error, source) {
    if (isLive() || explaining) return;
    if (document.readyState === "loading")
      return document.addEventListener("DOMContentLoaded", () => suspect(error, source));
    if (startFiles().length) explaining = explain(error, source).then(fail);
  }

  function onError({ target, error, filename }) {
    if (target.matches?.(START_FILES)) suspect(null, target.src || target.href);
    else if (/\/(app|runtime)\//.test(filename)) suspect(error, filename);
  }

  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", ({ reason }) => suspect(reason ?? "?"));
  setTimeout(() => {
    const pending = startFiles().find((url) => !fetchedFiles().includes(url));
    if (!verdict) fail(pending ? ["stalled", fileName(pending)] : ["slow"]);
  }, STALL_MS);
  // On a very slow link the start still ends well.
  new MutationObserver(() => isLive() && notice?.remove()).observe(html, {
    attributeFilter: ["class"],
  });

  return () => {
    const failed = Boolean(verdict) && !isLive();
    if (failed) showNotice(...verdict);
    return failed;
  };
}

Object.assign(window, { valleFaultOf: faultOf, valleReloadAfresh: reloadAfresh });
