"""The three ways to play a simulated device: a window, the terminal, or a script."""
