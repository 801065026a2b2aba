"""The only modules that touch `machine` and `network`."""
