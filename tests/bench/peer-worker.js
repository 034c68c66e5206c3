// The fastest other way to run the lessons: Pyodide alone, loading its wheels cell by cell.
import { loadPyodide } from "./pyodide.mjs";

async function start() {
  const text = (name) => fetch(name).then((response) => response.text());
  const [pyodide, kernel, style, regresion] = await Promise.all([
    loadPyodide(),
    text("peer_kernel.py"),
    text("matplotlibrc"),
    fetch("regresion.zip").then((response) => response.arrayBuffer()),
  ]);
  pyodide.FS.writeFile("matplotlibrc", style);
  pyodide.unpackArchive(regresion, "zip");
  pyodide.runPython(kernel);
  return pyodide;
}

const starting = start();

onmessage = async ({ data: { source, isolated } }) => {
  try {
    const pyodide = await starting;
    await pyodide.loadPackagesFromImports(source, { messageCallback() {} });
    const [text, ...figures] = pyodide.globals.get("run")(source, isolated).toJs();
    postMessage({ text, figures });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
