"""Running cases on targets, judging the outcomes and recording the results."""
