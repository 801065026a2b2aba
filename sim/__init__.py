"""The desktop stand-in for the hardware."""
