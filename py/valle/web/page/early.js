// A classic script, for what must work before modules and Python load, or where they cannot.
import { startColourScheme } from "./colour-scheme.js";
import { showNotice, watchStart } from "./start-up.js";

const html = document.documentElement;

window.valleStartColourScheme = startColourScheme;

/** Stands for all that Pyodide and our modules use: Chrome 110, Firefox 115, Safari 16.4. */
function isRecentEnough() {
  try {
    return Boolean(new RegExp("(?<=a)").source && WebAssembly.Tag && [].toSorted);
  } catch {
    return false;
  }
}

/** A folder on a disk opens as a listing, not as its page. */
function nameIndexPages() {
  for (const link of Array.from(document.querySelectorAll("a[href]"))) {
    if (link.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
  }
}

/** Runs before the page's modules do. */
function whenParsed(action) {
  document.addEventListener(
    "readystatechange",
    () => document.readyState === "interactive" && action(),
  );
}

function leaveAsText(reason) {
  html.classList.add("v-text-only");
  whenParsed(() => {
    nameIndexPages();
    document.querySelector('script[type="mpy"]')?.remove();
    showNotice(reason);
  });
}

// Presses that come before the page's Python is listening, which it replays.
function queueEarlyPresses() {
  const cellOf = (button) =>
    ["run", "check"].includes(button.dataset.action) && button.closest("[data-cell]");
  const mark = (button, state) => cellOf(button) && (cellOf(button).dataset.state = state);
  const cancel = () =>
    window.valleEarlyPresses?.splice(0).forEach((button) => mark(button, "ready"));
  window.valleEarlyPresses = [];
  const hasFailed = watchStart(cancel);
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-action]");
    if (!button || !window.valleEarlyPresses || hasFailed()) return;
    if (button.dataset.action === "stop") return cancel();
    window.valleEarlyPresses.push(button);
    mark(button, "queued");
  });
}

if (location.protocol === "file:") leaveAsText("file");
else if (!isRecentEnough()) leaveAsText("old");
else {
  html.classList.add("v-js");
  // Going to an anchor, or back to where the reader was, needs the true height of everything above.
  const opensAtTop =
    !location.hash && performance.getEntriesByType("navigation")[0]?.type === "navigate";
  html.classList.toggle("v-starting", opensAtTop);
  queueEarlyPresses();
}
