"""Reading, solving and judging the puzzles that are typed on a computer."""
