/** A snapshot in the browser's cache: its parts one after another, with a list of them in a header. */

/** @typedef {{cacheName: string, key: string}} Place */
/**
 * @typedef {object} Snapshot
 * @property {import("./memory-image.js").MemoryImage} memory
 * @property {Map<string, Uint8Array>} files By their paths.
 */

const CONTENTS = "Snapshot-Contents";

/** @type {(place: Place, snapshot: Snapshot) => Promise<void>} */
export async function writeSnapshot({ cacheName, key }, { memory, files }) {
  const lengths = (/** @type {Map<unknown, Uint8Array>} */ parts) =>
    [...parts].map(([name, bytes]) => [name, bytes.length]);
  const { size, preamble, blocks } = memory;
  const contents = { size, preamble: preamble.length, blocks: lengths(blocks), files: lengths(files) };
  const body = new Blob(/** @type {BlobPart[]} */ ([preamble, ...blocks.values(), ...files.values()]));
  const response = new Response(body, { headers: { [CONTENTS]: JSON.stringify(contents) } });
  await (await caches.open(cacheName)).put(key, response);
}

/** @type {(place: Place) => Promise<Snapshot>} */
export async function readSnapshot({ cacheName, key }) {
  const response = await caches.match(key, { cacheName });
  if (!response) throw new Error("The snapshot is gone");
  const contents = JSON.parse(response.headers.get(CONTENTS) ?? "");
  const whole = new Uint8Array(await response.arrayBuffer());
  let end = 0;
  /** @param {number} length */
  function next(length) {
    end += length;
    return whole.subarray(end - length, end);
  }
  /** @type {<Name>(lengths: [Name, number][]) => Map<Name, Uint8Array>} */
  const parts = (lengths) => new Map(lengths.map(([name, length]) => [name, next(length)]));
  /** @type {Snapshot} */
  const snapshot = {
    memory: { size: contents.size, preamble: next(contents.preamble), blocks: parts(contents.blocks) },
    files: parts(contents.files),
  };
  if (end !== whole.length) throw new Error("The snapshot is damaged");
  return snapshot;
}
