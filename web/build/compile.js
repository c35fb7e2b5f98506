// Runs a Python file in Pyodide, with the build's folder at /work and Pyodide's own at /pyodide.
import { readFileSync } from "node:fs";
import process from "node:process";
import { loadPyodide } from "pyodide";

const [script = "", work = "", own = ""] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/work", work);
pyodide.mountNodeFS("/pyodide", own);
pyodide.runPython(readFileSync(script, "utf8"));
