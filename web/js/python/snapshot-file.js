/** A snapshot in the browser's cache: Python's memory and then its files, with their lengths in a header. */

/** @typedef {{cacheName: string, key: string}} Place */
/** @typedef {{memory: Uint8Array, files: Map<string, Uint8Array>}} Snapshot */

const LENGTHS = "Part-Lengths";

/** @type {(place: Place, snapshot: Snapshot) => Promise<void>} */
export async function writeSnapshot({ cacheName, key }, { memory, files }) {
  const parts = new Map([["memory", memory], ...files]);
  const lengths = JSON.stringify([...parts].map(([name, bytes]) => [name, bytes.length]));
  const body = new Blob(/** @type {BlobPart[]} */ ([...parts.values()]));
  await (await caches.open(cacheName)).put(key, new Response(body, { headers: { [LENGTHS]: lengths } }));
}

/** @type {(place: Place) => Promise<Snapshot>} */
export async function readSnapshot({ cacheName, key }) {
  const response = await caches.match(key, { cacheName });
  if (!response) throw new Error("The snapshot is gone");
  const whole = new Uint8Array(await response.arrayBuffer());
  /** @type {Snapshot["files"]} */
  const files = new Map();
  let end = 0;
  for (const [name, length] of JSON.parse(response.headers.get(LENGTHS) ?? "")) {
    files.set(name, whole.subarray(end, end + length));
    end += length;
  }
  const memory = files.get("memory");
  if (!memory || end !== whole.length) throw new Error("The snapshot is damaged");
  files.delete("memory");
  return { memory, files };
}
