"""Names an outside game's mistakes, at its author's line. A board has no heap to spare for this.

`guards`, `entry_points` and `values` run beside the firmware, and only on CPython. The other
modules run in the simulator, for either runtime.
"""
