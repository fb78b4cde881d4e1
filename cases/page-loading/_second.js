console.log('second file');
