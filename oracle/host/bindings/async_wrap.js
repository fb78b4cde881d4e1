// Node keeps the stack of asynchronous ids in JavaScript, and only turns here for its depths. The
// hooks that it sets for promises are not used: loop/context.js carries the context.
const IGNORED = `executionAsyncResource queueDestroyAsyncId registerDestroyHook setPromiseHooks
  setCallbackTrampoline enablePromiseHook disablePromiseHook`.split(/\s+/);
const MOST_NESTED = 128;

module.exports = (binding) => {
  const { async_id_fields: ids, async_hook_fields: fields, constants } = binding;
  ids[constants.kDefaultTriggerAsyncId] = -1;
  ids[constants.kAsyncIdCounter] = 2;
  for (const name of IGNORED) binding[name] = () => {};
  return {
    ...(binding.AsyncWrap && { AsyncWrap: class {} }), // The request of a crypto job, in old Nodes.
    async_ids_stack: new Float64Array(2 * MOST_NESTED),
    execution_async_resources: [],
    clearAsyncIdStack() {
      ids[constants.kExecutionAsyncId] = ids[constants.kTriggerAsyncId] = 0;
      fields[constants.kStackLength] = 0;
      binding.execution_async_resources.length = 0;
    },
  };
};
