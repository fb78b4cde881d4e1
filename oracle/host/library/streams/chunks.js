// The chunks that wait in a readable stream, and the decoding of their bytes.
const core = load('loop/core');
const { Buffer } = load('node/buffer');
const { canonical } = load('library/encodings');

// Returns how many bytes at the end begin a UTF-8 character that is not yet whole.
function unfinished(bytes) {
  for (let back = 1; back <= Math.min(3, bytes.length); back++) {
    const ones = Math.clz32(~(bytes[bytes.length - back] << 24));
    if (ones !== 1) return ones > back && ones <= 4 ? back : 0;
  }
  return 0;
}

class Decoder {
  #rest = Buffer.alloc(0);

  constructor(encoding) {
    this.encoding = canonical(encoding ?? 'utf8');
    if (!['utf8', 'latin1', 'ascii', 'hex'].includes(this.encoding)) {
      core.undecided(`the stream encoding ${encoding}`);
    }
  }

  write(chunk) {
    if (typeof chunk === 'string') return chunk;
    const bytes = Buffer.concat([this.#rest, chunk]);
    const whole = bytes.length - (this.encoding === 'utf8' ? unfinished(bytes) : 0);
    this.#rest = bytes.subarray(whole);
    return bytes.toString(this.encoding, 0, whole);
  }

  end() {
    if (this.#rest.length > 0) core.undecided('a stream that ends inside a character');
  }
}

// `length` counts objects, bytes or decoded characters.
class ChunkQueue {
  length = 0;
  #chunks = [];
  #head = 0;

  constructor(objectMode) {
    this.objectMode = objectMode;
  }

  get count() {
    return this.#chunks.length - this.#head;
  }

  get firstLength() {
    return this.#sizeOf(this.#chunks[this.#head]);
  }

  #sizeOf(chunk) {
    return this.objectMode ? 1 : chunk.length;
  }

  push(chunk) {
    this.#chunks.push(chunk);
    this.length += this.#sizeOf(chunk);
  }

  unshift(chunk) {
    if (this.#head > 0) this.#chunks[--this.#head] = chunk;
    else this.#chunks.unshift(chunk);
    this.length += this.#sizeOf(chunk);
  }

  shift() {
    const chunk = this.#chunks[this.#head];
    this.#chunks[this.#head++] = undefined;
    if (this.count === 0) this.#chunks.length = this.#head = 0;
    this.length -= this.#sizeOf(chunk);
    return chunk;
  }

  // Removes `size` units and returns them as one chunk.
  take(size) {
    if (this.firstLength === size) return this.shift();
    const parts = [];
    for (let left = size; left > 0; left -= parts.at(-1).length) {
      const chunk = this.shift();
      if (chunk.length > left) this.unshift(chunk.slice(left));
      parts.push(chunk.slice(0, left));
    }
    return typeof parts[0] === 'string' ? parts.join('') : Buffer.concat(parts);
  }
}

// Returns a string or a view as a Buffer, or undefined for any other value.
function bufferOf(chunk, encoding) {
  if (load('bindings/io/unknown').is(chunk)) core.undecided('streaming unknown bytes');
  if (typeof chunk === 'string') return Buffer.from(chunk, encoding || 'utf8');
  if (chunk instanceof Buffer) return chunk;
  if (chunk instanceof Uint8Array) return Buffer.from(chunk);
  return ArrayBuffer.isView(chunk) ? core.undecided('streaming a typed array') : undefined;
}

module.exports = { bufferOf, ChunkQueue, Decoder };
