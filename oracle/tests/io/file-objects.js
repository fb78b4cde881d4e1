// FileHandle, streams, Stats, temporary folders, and modules that the program writes.
const fs = require('fs');
const os = require('os');
const path = require('path');
const { pipeline } = require('stream/promises');

(async () => {
  const folder = await fs.promises.mkdtemp(path.join(os.tmpdir(), 'loop-'));
  console.log(path.basename(folder).length, folder === fs.mkdtempSync('loop-'));
  const file = path.join(folder, 'a', 'b', 'file');
  console.log((await fs.promises.mkdir(path.dirname(file), { recursive: true })) === `${folder}/a`);
  const handle = await fs.promises.open(file, 'w+');
  await handle.writeFile('one\ntwo\n');
  await handle.chmod(0o640);
  const stats = await handle.stat();
  console.log(stats.size, stats.mode.toString(8), stats.mtime instanceof Date, typeof stats.ino);
  console.log(
    fs.statSync(file, { bigint: true }).size,
    fs.statSync('absent', { throwIfNoEntry: false }),
  );
  for await (const line of handle.readLines({ start: 0 })) console.log(line);
  await pipeline(fs.createReadStream(file, { highWaterMark: 3 }), fs.createWriteStream('copy'));
  console.log(fs.readFileSync('copy', 'utf8'), fs.readdirSync(folder));
  fs.writeFileSync('made.js', 'exports.made = true');
  console.log(require('./made.js'), fs.realpathSync('real-link') === path.resolve('real-folder'));
  await fs.promises.rm(folder, { recursive: true });
  fs.writeFileSync(1, `${fs.existsSync(folder)}\n`);
  fs.readFile('absent', (error) => console.log(error));
})();
