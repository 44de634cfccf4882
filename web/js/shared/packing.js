/** Long state in a link: JSON, deflated, in base64url, after `#z=`. */

const MOST_BYTES = 1_000_000;

/**
 * @param {unknown} value
 * @returns {Promise<string | undefined>} Nothing if `unpack` would refuse it.
 */
export async function pack(value) {
  const json = new Blob([JSON.stringify(value)]);
  if (json.size > MOST_BYTES) return undefined;
  const stream = json.stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (base64.length > MOST_BYTES) return undefined;
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Throws if the text is damaged, or unpacks to more than any real link does.
 * @param {string} text
 * @returns {Promise<unknown>}
 */
export async function unpack(text) {
  if (text.length > MOST_BYTES) throw new RangeError("Too long");
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  // Most libraries put zlib's header in front unless told not to, so links made with them are read too.
  const format = bytes[0] === 0x78 ? "deflate" : "deflate-raw";
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format)).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_BYTES) throw new RangeError("Too long");
    parts.push(part.value);
  }
  return JSON.parse(await new Blob(parts).text());
}
