// Starts Node's library on our bindings. The heap that this leaves is saved as an image, so nothing
// here may depend on the program or the settings, but for the library and whether it is for a page.
const core = load('loop/core');
const library = load('library/modules');

Object.assign(core.facts, native.factsOf(library.about.version));
load('language/language');
load('library/start');
if (core.settings.browser) load('web/browser');
