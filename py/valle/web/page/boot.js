// Starts PyScript, and gives its MicroPython the page's modules.
import { hooks } from "@pyscript/core";

const { python } = JSON.parse(document.getElementById("v-data").textContent);
// Not response.json(), whose failure Chromium hides from start-up.js.
const modules = fetch(python).then(async (response) => JSON.parse(await response.text()));

hooks.main.onReady.add(async ({ interpreter: { FS } }) => {
  for (const [path, source] of Object.entries(await modules)) {
    FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/") + 1)}`);
    FS.writeFile(`/lib/${path}`, source);
  }
});

// MicroPython cannot import a JavaScript module by itself.
globalThis.valleLoadEditor = () => import("./editor.js");
globalThis.valleLoadSearch = (address) => import("./search.js").then(({ load }) => load(address));

// Nor can it catch what JavaScript throws. This gives the call's value in an array, or an empty one.
globalThis.valleAttempt = (owner, method, values) => {
  try {
    return [owner[method](...values)];
  } catch {
    return [];
  }
};
