// os. Nearly all of it describes one machine, which the model does not know.
module.exports = load('loop/core').guard(
  { EOL: '\n', platform: () => 'linux', type: () => 'Linux' },
  'os',
);
