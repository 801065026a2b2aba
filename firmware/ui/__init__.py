"""Screens: how they are described, and how they reach the panel."""
