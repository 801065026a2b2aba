"""The config, which is only read, and the saves."""
