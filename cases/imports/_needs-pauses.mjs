import './_pauses.mjs';

console.log('dependent');
