/** Fetches the files that Python is made of. */

const GZIP_FIRST_BYTE = 0x1f;

/** @param {string} url */
export async function fetched(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  return response;
}

/** @param {string} url */
export async function bytesOf(url) {
  const response = await fetched(url);
  return new Uint8Array(await (url.endsWith(".bin") ? await inflated(response) : response).arrayBuffer());
}

/**
 * The zip in a `.bin`, which is gzipped. Where the host marks that as an encoding, the browser has inflated it
 * already. The headers don't tell, since a host may also compress the file a second time.
 * @param {Response} response
 */
export async function inflated(response) {
  if (!response.body) throw new Error(`Nothing in ${response.url}`);
  const [head, body] = response.body.tee();
  const reader = head.getReader();
  const gzipped = (await reader.read()).value?.[0] === GZIP_FIRST_BYTE;
  reader.cancel().catch(() => {}); // whoever reads the body hears of a failure
  return new Response(gzipped ? body.pipeThrough(new DecompressionStream("gzip")) : body);
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} count
 */
export async function watch(response, count) {
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) count(part.value.length);
}
