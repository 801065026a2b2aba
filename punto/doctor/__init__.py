"""Checks a card service: asks it what the firmware asks, and expects what that expects."""
