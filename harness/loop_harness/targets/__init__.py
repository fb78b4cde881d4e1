"""The real loops that programs run on."""
