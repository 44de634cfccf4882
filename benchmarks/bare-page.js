// The yardstick: Pyodide as it comes, in a worker, asked for 1+1.

const worker = new Worker("worker.js", { type: "module" });

globalThis.runBare = (statement) =>
  new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.result));
    worker.postMessage(statement);
  });

document.body.textContent = await globalThis.runBare("1+1");
document.body.dataset.bare = "";
