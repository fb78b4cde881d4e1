for (let turn = 0; turn < 100; turn++) await null;
console.log('slept');
