"""The Journey: its levels, and each player's progress through them."""
