// Runs runtime/compiler.py in Pyodide over one folder.
import { LIBRARY, environment } from "../worker/filesystem.js";
import { reply, request, require } from "./io.js";

const pyodide = await require("pyodide").loadPyodide({
  // Column positions are a tenth of the bytecode, and only library frames would show them.
  env: { ...environment, PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/layer", request.folder);
pyodide.mountNodeFS("/home/pyodide/valle", request.package);
pyodide.pyimport("valle.runtime.compiler").compile_folder("/layer", LIBRARY);
reply(null);
