"""The shell's own pages. Each is loaded only while it is open."""
