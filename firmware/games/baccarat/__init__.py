"""Punto banco. Start reading at `table.py`, the state machine."""
