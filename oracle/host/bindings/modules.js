module.exports = {
  getNearestParentPackageJSONType() {},
  getNearestParentPackageJSON() {},
  readPackageJSON() {},
};
