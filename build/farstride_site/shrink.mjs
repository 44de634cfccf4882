// Joins and minifies the scripts and styles of `sources.json` into `shrunk.json`. `bundles.json` has, for each module,
// the file that it goes in. Any other source is a file by itself.
import { readFileSync, writeFileSync } from "node:fs";
import { posix as path } from "node:path";
import * as esbuild from "./esbuild.mjs";

const [sources, bundles] = ["sources", "bundles"].map((name) =>
  JSON.parse(readFileSync(`${name}.json`, "utf8")),
);
const options = { minify: true, charset: "utf8", target: ["safari16.4", "chrome117", "firefox121"] };

async function bundle(file) {
  const modules = Object.keys(bundles).filter((name) => bundles[name] === file);
  function setup(build) {
    build.onResolve({ filter: /./ }, ({ path: relative, importer, kind }) => {
      const name = path.join(path.dirname(importer), relative);
      if (modules.includes(name) && kind !== "dynamic-import") return { path: name, namespace: "web" };
      return { path: `./${path.relative(path.dirname(file), bundles[name] ?? name)}`, external: true };
    });
    build.onLoad({ filter: /./ }, ({ path: name }) => ({ contents: sources[name] }));
  }
  const { outputFiles } = await esbuild.build({
    ...options,
    stdin: { contents: modules.map((name) => `export * from "${name}";`).join("") },
    plugins: [{ name: "web", setup }],
    bundle: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0].text;
}

globalThis.self = globalThis;
await esbuild.initialize({ wasmModule: new WebAssembly.Module(readFileSync("esbuild.wasm")), worker: false });
const shrunk = {};
for (const [name, source] of Object.entries(sources)) {
  if (bundles[name] === name) shrunk[name] = await bundle(name);
  else if (!bundles[name])
    shrunk[name] = (await esbuild.transform(source, { ...options, loader: name.split(".").at(-1) })).code;
}
writeFileSync("shrunk.json", JSON.stringify(shrunk));
process.exit(0);
