// Runs one lesson in Pyodide, on the browser's files, and notes which of them each step reads.
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { EMPTY_ZIP, environment, mountLibrary } from "../worker/filesystem.js";
import { reply, request, require } from "./io.js";

const filesRead = [];
const files = Object.entries(request.files).map(([path, onDisk]) => [
  path,
  statSync(onDisk).size,
  () => {
    filesRead.push(path);
    return new Uint8Array(readFileSync(onDisk));
  },
]);

const scratch = mkdtempSync(join(tmpdir(), "valle-"));
const stdLibURL = join(scratch, "empty.zip");
writeFileSync(stdLibURL, EMPTY_ZIP);
const pyodide = await require("pyodide").loadPyodide({
  stdLibURL,
  env: { ...environment },
  stdout: console.error,
  fsInit: (FS) => mountLibrary(FS, files),
});
rmSync(scratch, { recursive: true });

const { rehearse } = pyodide.pyimport("valle.worker.rehearsal");
reply(JSON.parse(rehearse(JSON.stringify(request.lesson), () => filesRead.splice(0))));
