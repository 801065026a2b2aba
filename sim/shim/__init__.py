"""What the firmware imports in the simulator in place of the board's own modules.

Each is a thin proxy to a model in `sim.hardware`. They run in the firmware's process, on either
runtime, and on MicroPython they count against its heap.
"""
