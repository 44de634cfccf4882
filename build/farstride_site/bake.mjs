// Runs bake.py in Pyodide. The working folder holds Pyodide, the package's source, its tables and two wheels.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "./pyodide/pyodide.mjs";

const [micropip, pyyaml] = process.argv.slice(2);
try {
  // Without its columns, which only a traceback with the source at hand can show, bytecode is a quarter smaller.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  pyodide.FS.mkdir("/work");
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: "." }, "/work");
  pyodide.runPython(readFileSync("bake.py", "utf8"));

  const atStart = pyodide.globals.get("answer_everything")();
  await pyodide.loadPackage(resolve(micropip));
  await pyodide.pyimport("micropip").install(`emfs:/work/${pyyaml}`);
  pyodide.globals.get("bake")(atStart);
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
