"""What the table looks like in each of its states. Once loaded, they stay."""
