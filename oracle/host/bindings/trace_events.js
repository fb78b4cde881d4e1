// No category is ever traced.
const never = new Uint8Array(1);

module.exports = {
  getCategoryEnabledBuffer: () => never,
  isTraceCategoryEnabled: () => false,
  getEnabledCategories() {},
  trace() {},
};
