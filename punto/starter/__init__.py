"""Starter, a game for Punto."""
