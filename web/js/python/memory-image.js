/**
 * Python's memory, taken out of one Pyodide and put into another.
 *
 * Pyodide's own snapshot is a preamble and then all of the memory, of which the unused stack and heap are two fifths.
 * Reading and copying those would be much of a return visit, so only the blocks in use are kept.
 */

/**
 * @typedef {object} MemoryImage
 * @property {number} size The whole memory's, in bytes.
 * @property {Uint8Array} preamble
 * @property {Map<number, Uint8Array>} blocks By where each starts.
 */

/** So large that one which is blank in a used Python is blank in a new one too, and need not be cleared. */
const BLOCK_BYTES = 2 ** 20;

/** @type {(pyodide: any) => MemoryImage} */
export function takeImage(pyodide) {
  /** @type {Uint8Array} */
  const whole = pyodide.makeMemorySnapshot();
  const size = pyodide._module.HEAPU8.length;
  const [preamble, memory] = [whole.subarray(0, -size), whole.subarray(-size)];
  const blocks = new Map();
  for (let start = 0; start < size; start += BLOCK_BYTES) {
    const block = memory.subarray(start, start + BLOCK_BYTES);
    if (block.some((byte) => byte !== 0)) blocks.set(start, block);
  }
  return { size, preamble, blocks };
}

/**
 * Has Pyodide restore this image, in place of whatever snapshot it was given.
 * @param {any} engine Its Emscripten module, newly created.
 * @param {MemoryImage} image
 */
export function putImage(engine, { size, preamble, blocks }) {
  if (size > engine.HEAPU8.length) engine.growMemory(size);
  for (const [start, block] of blocks) engine.HEAPU8.set(block, start);
  // A view of the whole image would keep that alive.
  const [{ restoreSnapshot }, copy] = [engine.API, preamble.slice()];
  engine.API.restoreSnapshot = () => restoreSnapshot(copy);
}
