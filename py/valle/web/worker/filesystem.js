// Python's library as files that exist from the start but get their bytes when first read.
export const LIBRARY = "/lib/python3.14";

export const environment = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" };

const FILE_MODE = 0o100755;

function setContents(bytes) {
  Object.defineProperty(this, "contents", { value: bytes, writable: true });
}

const lazyContents = {
  configurable: true,
  set: setContents,
  get() {
    setContents.call(this, this.readBytes());
    return this.contents;
  },
};

/** `files` are [path, size, read] with paths relative to LIBRARY. */
export function mountLibrary(FS, files) {
  const folders = new Map();
  for (const [path, size, read] of files) {
    const cut = path.lastIndexOf("/");
    const folder = `${LIBRARY}/${path.slice(0, cut + 1)}`;
    if (!folders.has(folder)) {
      FS.mkdirTree(folder);
      folders.set(folder, FS.lookupPath(folder).node);
    }
    const node = FS.filesystems.MEMFS.createNode(
      folders.get(folder),
      path.slice(cut + 1),
      FILE_MODE,
      0,
    );
    node.usedBytes = size;
    node.readBytes = read;
    Object.defineProperty(node, "contents", lazyContents);
  }
}

/** Pyodide insists on a zip of the standard library; ours is in the mounted files instead. */
export const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Uint8Array(18));
