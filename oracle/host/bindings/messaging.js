const library = load('library/modules');

module.exports = () => ({
  DOMException: library.perContext.DOMException,
  exposeLazyDOMExceptionProperty() {
    const value = library.perContext.DOMException;
    Object.defineProperty(globalThis, 'DOMException', { value, writable: true, configurable: true });
  },
});
