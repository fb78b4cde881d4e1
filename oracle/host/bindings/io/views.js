// Returns the bytes under any view, without a copy. Buffer hides its own `buffer` from programs.
module.exports = (view) => {
  const kind = view instanceof DataView ? DataView : Uint8Array;
  const get = (key) => Reflect.get(kind.prototype, key, view);
  return new Uint8Array(get('buffer'), get('byteOffset'), view.byteLength);
};
