module.exports = load('loop/core').guard({ Buffer: load('library/bytes').Buffer }, 'buffer');
