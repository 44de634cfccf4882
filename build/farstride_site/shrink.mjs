// Minifies the scripts and styles of `sources.json` into `shrunk.json`, each by itself. Nothing is bundled.
import { readFileSync, writeFileSync } from "node:fs";
import * as esbuild from "./esbuild.mjs";

globalThis.self = globalThis;
await esbuild.initialize({ wasmModule: new WebAssembly.Module(readFileSync("esbuild.wasm")), worker: false });
const shrunk = {};
for (const [name, source] of Object.entries(JSON.parse(readFileSync("sources.json", "utf8")))) {
  const options = {
    loader: name.split(".").at(-1),
    minify: true,
    charset: "utf8",
    target: ["safari16.4", "chrome117", "firefox121"],
  };
  shrunk[name] = (await esbuild.transform(source, options)).code;
}
writeFileSync("shrunk.json", JSON.stringify(shrunk));
process.exit(0);
