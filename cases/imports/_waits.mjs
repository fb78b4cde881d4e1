console.log('waiting');
await new Promise(globalThis.whileWaiting);
console.log('released');
