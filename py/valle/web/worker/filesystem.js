// Python's library as files that exist from the start but get their bytes when first read.
export const LIBRARY = "/lib/python3.14";

export const environment = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" };

const FILE_MODE = 0o100755;
const FOLDER_MODE = 0o40777;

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
  // Pyodide has made these two.
  const folders = new Map(
    ["", "site-packages"].map((path) => [path, FS.lookupPath(`${LIBRARY}/${path}`).node]),
  );

  // Not FS.mkdirTree, which walks each path from the root and throws at every step.
  function create(path, mode) {
    const cut = path.lastIndexOf("/");
    const parent = path.slice(0, Math.max(cut, 0));
    if (!folders.has(parent)) folders.set(parent, create(parent, FOLDER_MODE));
    return FS.filesystems.MEMFS.createNode(folders.get(parent), path.slice(cut + 1), mode, 0);
  }

  for (const [path, size, read] of files) {
    const node = create(path, FILE_MODE);
    node.usedBytes = size;
    node.readBytes = read;
    Object.defineProperty(node, "contents", lazyContents);
  }
}

/** Pyodide insists on a zip of the standard library; ours is in the mounted files instead. */
export const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Uint8Array(18));
