"""Baccarat on the desktop: exact odds, scoreboards, and a device's past hands."""
