// Blobs in memory. Each pull gives one part, or nothing between two parts.
// Source: src/node_blob.cc and src/dataqueue/queue.cc.
const core = load('loop/core');
const { joined } = load('bindings/common');

const [END, MORE] = [0, 1];
const [QUICK_BYTES, QUICK_PARTS] = [4096, 4]; // The oldest Node copies less than this at once.

class Blob {
  constructor(parts) {
    this.parts = parts; // A slice that starts at the end of one keeps it, as undefined.
  }

  slice(start, end) {
    const parts = [];
    let at = 0;
    for (const part of this.parts) {
      const size = part?.byteLength ?? 0;
      if (at >= end || start === end) break;
      if (start <= at + size) {
        const overlaps = size > 0 && start < at + size;
        parts.push(overlaps ? part.slice(Math.max(start - at, 0), end - at) : undefined);
      }
      at += size;
    }
    return new Blob(parts);
  }

  getReader() {
    let pulls = 0;
    const pull = (callback) => {
      const step = pulls++;
      const status = step < 2 * this.parts.length - 1 ? MORE : END;
      callback(status, step % 2 === 0 ? this.parts[step / 2]?.slice() : undefined);
      return status;
    };
    return { pull, setWakeup() {} };
  }
}

function FixedSizeBlobCopyJob(blob) {
  const parts = blob.parts.filter(Boolean);
  this.run = () => {
    const bytes = joined(parts).buffer;
    if (bytes.byteLength < QUICK_BYTES && parts.length < QUICK_PARTS) return bytes;
    return void core.work(native.JOB.CPU, () => this.ondone(undefined, bytes));
  };
}

module.exports = {
  concat: (parts) => joined(parts).buffer,
  FixedSizeBlobCopyJob,
  createBlob: (sources) => new Blob(sources.flatMap((source) =>
    (source instanceof Blob ? source.parts : [new Uint8Array(source).buffer]))),
};
