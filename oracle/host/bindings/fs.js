module.exports = (binding) => ({
  internalModuleStat(path) {
    const found = native.stat(path);
    return typeof found === 'string' ? -2 : Number((found.mode & 0o170000) === 0o040000);
  },
  lstat(path) {
    binding.statValues[1] = native.stat(path).mode;
    return binding.statValues;
  },
  readFileUtf8: (path) => native.decode(native.readFile(path)),
  writeBuffer(fd, buffer, offset, length) {
    if (fd === 1) native.write(buffer.subarray(offset, offset + length));
    return length;
  },
});
