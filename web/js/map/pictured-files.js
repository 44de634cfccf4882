/** Opens the files that hold a picture, which Python never sees: a picture to trace, or a save of a traced map. */

import { readFiles } from "../saves/file.js";
import { faultOf } from "../saves/format.js";
import { typeOf } from "../saves/picture-file.js";
import { takePictures } from "../saves/picture-import.js";
import { backdropIn } from "../saves/pictures.js";
import { lazily } from "../shared/lazily.js";
import { toast } from "../shared/toasts.js";

const SAVE_FILE = /^\s*\{\s*"format":\s*"farstride"/;

/**
 * @param {File} file
 * @param {CalculatorPage} page
 * @param {(from: import("./open-map.js").Source) => Promise<{errors?: Problem[]}>} begin Starts a saved map.
 * @returns {Promise<{errors?: Problem[]} | undefined>} Nothing if it is another kind of file.
 */
export async function openPictured(file, page, begin) {
  try {
    const head = await file.slice(0, 60).arrayBuffer();
    if (SAVE_FILE.test(new TextDecoder().decode(head))) return await openSave(file, begin);
    const hexSize = page.form.inputs.find(({ name }) => name === "hex_size");
    if (!typeOf(head) || !hexSize) return undefined;
    const game = { hexSize, brushes: page.map?.about.brushes ?? [] };
    await (await lazily(import("../tracing/tracer.js")))?.trace(file, game, begin);
    return {};
  } catch (error) {
    return { errors: [{ field: "map", message: /** @type {Error} */ (error).message }] };
  }
}

/** @type {(file: File, begin: Parameters<typeof openPictured>[2]) => ReturnType<typeof openPictured>} */
async function openSave(file, begin) {
  const { batches, problems } = await readFiles([file]);
  const [map, another] = batches.flat().filter(({ kind }) => kind === "map");
  const backdrop = backdropIn(map?.body);
  if (!backdrop || another || faultOf(map)) return undefined;
  await (await takePictures(batches, problems)).keepFor(map);
  if (problems.length > 0) toast("picture", [problems[0]], 8);
  return begin({ file: new File([JSON.stringify(map.body)], file.name), backdrop });
}
