const source = load('loader/source');

const PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname'];

module.exports = {
  compileFunctionForCJSLoader(text, filename, _, detectsModule) {
    try {
      return { function: source.compileFunction(text, filename, PARAMETERS) };
    } catch (error) {
      if (detectsModule && source.parsesAsModule(text)) return { canParseAsESM: true };
      throw error;
    }
  },
};
