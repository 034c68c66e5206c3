// PyScript opens IndexedDB for a package cache that we do not use, and never starts where storage
// is denied. This stands in for it: an empty database that answers at once.
function succeed(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}

const store = { getAllKeys: () => succeed([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

Object.defineProperty(globalThis, "indexedDB", { value: { open: () => succeed(database) } });
