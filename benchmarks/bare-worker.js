import { loadPyodide } from "./pyodide.mjs";

const loading = loadPyodide();

addEventListener("message", async ({ data }) => {
  try {
    const pyodide = await loading;
    if (data.includes("import oracles")) {
      pyodide.unpackArchive(await (await fetch("oracle.zip")).arrayBuffer(), "zip");
    }
    postMessage({ result: String(pyodide.runPython(data)) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
