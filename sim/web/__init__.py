"""The firmware in a browser: the page, its stand-ins for the hardware, and the site builder."""
