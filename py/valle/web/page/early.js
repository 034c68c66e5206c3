// A classic script, for what must work before modules and Python load, or where they cannot.
document.documentElement.classList.add("v-js");

// Presses that come before the page's Python is listening, which it replays.
window.valleEarlyPresses = [];
document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-action]");
  if (!button || !window.valleEarlyPresses) return;
  window.valleEarlyPresses.push(button);
  if (["run", "check"].includes(button.dataset.action)) button.closest("[data-cell]").dataset.state = "queued";
});

// The theme's one-key shortcuts listen on the window.
document.addEventListener("keydown", (event) => {
  if (event.target.closest("[data-cell], [data-lab], .md-content form, .md-content button")) event.stopPropagation();
});
