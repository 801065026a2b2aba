"""The sources of the packed assets, and the scripts that pack them."""
