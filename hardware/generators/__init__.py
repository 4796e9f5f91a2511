"""What writes every file in hardware/ but its prose: `python -m hardware.generators`."""
