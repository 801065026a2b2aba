"""The backup's file format, which `punto backup`, `punto restore` and the browser's page share.

The page runs this package on MicroPython, so it keeps to what that has. A board never needs it.
"""
