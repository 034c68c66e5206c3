// Light or dark: the system's choice, until the reader makes one. It must be set before the first paint.
const KEY = "el-valle-colour-scheme";
const system = matchMedia("(prefers-color-scheme: dark)");

let chosen;

function apply() {
  document.body.dataset.mdColorScheme = chosen ?? (system.matches ? "slate" : "default");
}

/** Called from the top of the body. */
export function startColourScheme() {
  system.onchange = apply;
  document.querySelector(".v-scheme").addEventListener("click", () => {
    chosen = document.body.dataset.mdColorScheme === "slate" ? "default" : "slate";
    apply();
    withStorage((storage) => storage.setItem(KEY, chosen));
  });
  chosen = withStorage((storage) => storage.getItem(KEY));
  apply();
}

function withStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return undefined; // Without storage, the choice lasts for this page.
  }
}
