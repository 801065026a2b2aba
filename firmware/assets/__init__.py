"""Packed fonts, sprites and tables, read from flash when needed. `make assets` builds them."""
