"""A small HTTP client. A game on a board without PSRAM never loads it."""
