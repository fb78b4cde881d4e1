const context = load('loop/context');

module.exports = {
  getContinuationPreservedEmbedderData: () => context.frame,
  setContinuationPreservedEmbedderData(frame) {
    if (frame !== undefined) context.carry();
    context.frame = frame;
  },
};
