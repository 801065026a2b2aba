"""Takes a device's save and journals out, and puts others in. `sim.backup` has the file format."""
