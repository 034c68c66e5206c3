// Tells the page which files this worker has fetched, so that it can have them saved.
const channel = new BroadcastChannel("el-valle used");

function report(entries) {
  for (const { name } of entries) if (name.startsWith("http")) channel.postMessage(name);
}

new PerformanceObserver((list) => report(list.getEntries())).observe({
  type: "resource",
  buffered: true,
});
// The page starts listening after this worker starts, and asks for what it missed.
channel.onmessage = ({ data }) => data === "?" && report(performance.getEntriesByType("resource"));
