// A list that grows without end should get a MemoryError before the system kills the tab.
// Past 2 GiB, Pyodide would also garble the text that it hands to JavaScript.
const LIMIT_BYTES = 2 ** 30;
const PAGE_BYTES = 2 ** 16;

const { grow } = WebAssembly.Memory.prototype;

WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + Number(pages) * PAGE_BYTES > LIMIT_BYTES)
    throw new RangeError("memory limit");
  return grow.call(this, pages);
};
