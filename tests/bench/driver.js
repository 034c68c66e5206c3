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

const element = (selector) =>
  until(() => document.querySelector(selector), document, { childList: true, subtree: true });

window.settled = async (cell) => {
  await until(() => !["queued", "running"].includes(cell.dataset.state), cell, {
    attributes: true,
  });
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

window.runAndReport = async (ids) => {
  const report = { ends: {}, origin: performance.timeOrigin / 1000 };
  try {
    for (const id of ids) report.ends[id] = await window.timeCell(id);
  } catch (error) {
    report.error = String(error);
  }
  report.lab = window.labLiveAt ?? 0;
  // A reader does not close the browser the same instant.
  setTimeout(() => console.log(`REPORT${JSON.stringify(report)}END`), 1000);
};

async function timed(action, waiting) {
  const start = performance.now();
  action();
  await waiting();
  return performance.now() - start;
}

function slide(slider, share) {
  slider.value = Number(slider.min) + share * (slider.max - slider.min);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

window.timeSlide = (cell, share) =>
  timed(
    () => slide(cell.querySelector("input[type=range]"), share),
    () => window.settled(cell),
  );

window.timeStop = (cell) =>
  timed(
    () => cell.querySelector("[data-action=stop]").click(),
    () => until(() => cell.dataset.state === "stopped", cell, { attributes: true }),
  );

window.timeTyping = (text, selector) =>
  timed(
    () => document.execCommand("insertText", false, text),
    () => element(selector),
  );

/** Frames a second while a held handle, or a slider, moves once in each frame. */
window.dragRate = async (handle, frames = 180) => {
  const { x, y, width, height } = handle.getBoundingClientRect();
  const start = await new Promise(requestAnimationFrame);
  let now;
  for (let frame = 0; frame < frames; frame++) {
    const [across, down] = [Math.cos(frame / 9) - 1, Math.sin(frame / 9)];
    const place = { clientX: x + width / 2 + 40 * across, clientY: y + height / 2 + 40 * down };
    if (handle.type === "range") slide(handle, 0.5 + 0.4 * down);
    else
      handle.dispatchEvent(
        new PointerEvent("pointermove", { bubbles: true, pointerId: 1, ...place }),
      );
    now = await new Promise(requestAnimationFrame);
  }
  return (1000 * frames) / (now - start);
};
