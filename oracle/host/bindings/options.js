// Node's command-line options, all at their defaults.
const OF_EXTRACTION = { '--expose-internals': false, '--eval': '', '[has_eval_string]': false };

module.exports = ({ getCLIOptionsValues, getCLIOptions, getOptions }) => {
  const values = getCLIOptionsValues?.();
  if (values) return { getCLIOptionsValues: () => Object.assign(values, OF_EXTRACTION) };
  const described = (getCLIOptions ?? getOptions)();
  for (const name in OF_EXTRACTION) described.options.get(name).value = OF_EXTRACTION[name];
  return { getCLIOptions: () => described, getOptions: () => described };
};
