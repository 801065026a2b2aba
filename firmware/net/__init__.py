"""A small HTTP client. Most of it is loaded only while a shoe is fetched."""
