"""A device as the desk tools see it, simulated or real: its files, config and wiring."""
