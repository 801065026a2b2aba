"""Reads baccarat results in the forms that people type, publish and export."""
