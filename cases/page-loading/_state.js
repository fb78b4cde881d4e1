console.log(document.readyState, document.querySelectorAll('p').length);
