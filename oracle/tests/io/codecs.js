// Digests, and compressed data on its way back.
const crypto = require('crypto');
const fs = require('fs');
const { Readable } = require('stream');
const { pipeline } = require('stream/promises');
const { promisify } = require('util');
const zlib = require('zlib');

for (const name of ['md5', 'sha1', 'sha224', 'SHA256', 'sha384', 'sha512']) {
  const hash = crypto.createHash(name).update('é').update('6869', 'hex');
  console.log(hash.copy().update(new Uint16Array(99)).digest('base64'), hash.digest());
  for (const key of ['key', Buffer.alloc(200, 7)])
    console.log(crypto.createHmac(name, key).update('x').digest('hex'));
}
console.log(crypto.hash ? crypto.hash('sha1', 'x') : '', zlib.crc32 ? zlib.crc32('x', 5) : '');
console.log(crypto.randomBytes(5).length, crypto.scryptSync('a', 'b', 9).length);

const GZIPPED = Buffer.from('1f8b0800000000000003cbc80400ac2a93d802000000', 'hex');
const inputs = [
  GZIPPED,
  Buffer.concat([GZIPPED, GZIPPED, Buffer.alloc(2)]),
  GZIPPED.subarray(0, 12),
  'nonsense',
];
for (const input of inputs) {
  for (const name of ['gunzipSync', 'unzipSync', 'inflateSync']) {
    try {
      console.log(zlib[name](input));
    } catch (error) {
      console.log(error.message, error.code, error.errno);
    }
  }
}

for (const text of ['', 'Y', 'YQ==YQ==', 'Y Q\n=', '+-_/', 'aB0z1', '\0ff']) {
  for (const encoding of ['hex', 'base64', 'base64url']) {
    console.log(Buffer.from(text, encoding), Buffer.from(text).toString(encoding));
  }
}
for (const cut of [0, 1, 2, 3]) {
  const decoder = new (require('string_decoder').StringDecoder)('utf16le');
  const bytes = Buffer.from([0x3d, 0xd8, 1]);
  const parts = [bytes.subarray(0, cut), bytes.subarray(cut)].map((part) => decoder.write(part));
  console.log(parts, [decoder.end()]);
}
console.log(require('util').types.isProxy(process.env), typeof structuredClone(process.env));

(async () => {
  for (const [there, back] of [
    ['gzip', 'unzip'],
    ['deflate', 'inflate'],
    ['deflateRaw', 'inflateRaw'],
  ]) {
    console.log(`${await promisify(zlib[back])(await promisify(zlib[there])(there.repeat(9)))}`);
  }
  await promisify(zlib.gunzip)('nonsense').catch(({ code }) => console.log(code));
  await pipeline(Readable.from(['a', 'b']), zlib.createGzip(), fs.createWriteStream('out.gz'));
  for await (const chunk of fs.createReadStream('out.gz').pipe(zlib.createGunzip()))
    console.log(`${chunk}`);
  const deflate = zlib.createDeflate();
  deflate.pipe(zlib.createInflate()).on('data', (chunk) => console.log(`${chunk}`));
  deflate.write('first');
  deflate.params(1, 0, () => deflate.end('second'));
})();
