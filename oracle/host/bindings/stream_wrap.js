// The requests of streams, which are plain objects until they are handed to one.
module.exports = { ShutdownWrap: function ShutdownWrap() {}, WriteWrap: function WriteWrap() {} };
