"""Scorecard's pages of the menu. Each is loaded only while it is open."""
