// Runs before a page's own scripts. `timeCell` presses Ejecutar as soon as the button exists, on
// our pages and on the peer's alike, and answers with the clock once the result is shown.
function until(found, target, options) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      const value = found();
      if (!value) return;
      observer.disconnect();
      resolve(value);
    }
    observer.observe(target, options);
    look();
  });
}

const element = (selector) => until(() => document.querySelector(selector), document, { childList: true, subtree: true });

window.settled = async (cell) => {
  await until(() => !["queued", "running"].includes(cell.dataset.state), cell, { attributes: true });
  if (cell.dataset.state !== "done") throw new Error(`${cell.dataset.cell}: ${cell.innerText}`);
  return performance.now();
};

window.timeCell = async (id, action = "run") => {
  if (location.pathname.includes("peer")) {
    while (!window.runCell) await new Promise((resolve) => setTimeout(resolve));
    await window.runCell(id);
    return performance.now();
  }
  const button = await element(`[data-cell="${id}"] [data-action="${action}"]`);
  button.click();
  return window.settled(button.closest("[data-cell]"));
};

new MutationObserver(() => (window.labLiveAt ??= performance.now())).observe(document, {
  subtree: true,
  attributeFilter: ["data-live"],
});
