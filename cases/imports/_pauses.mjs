console.log('start');
await new Promise((resolve) => {
  setImmediate(() => {
    if (globalThis.onPause) globalThis.onPause();
    setImmediate(resolve);
  });
});
console.log('finish');
