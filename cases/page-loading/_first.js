console.log('first file');
