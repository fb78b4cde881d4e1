console.log('file');
queueMicrotask(() => console.log('microtask'));
