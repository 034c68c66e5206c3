// Reads {interpreter, files, code} and runs the code in MicroPython, among those files.
import { json } from "node:stream/consumers";
import { posix } from "node:path";

const { interpreter, files, code } = await json(process.stdin);
const { loadMicroPython } = await import(interpreter);
const python = await loadMicroPython();
for (const [path, text] of Object.entries(files)) {
  python.FS.mkdirTree(posix.dirname(path));
  python.FS.writeFile(path, text);
}
python.runPython(code);
