// Tells the page which files this worker has fetched, so that it can have them saved.
const channel = new BroadcastChannel("el-valle used");

new PerformanceObserver((list) => {
  for (const { name } of list.getEntries()) if (name.startsWith("http")) channel.postMessage(name);
}).observe({ type: "resource", buffered: true });
