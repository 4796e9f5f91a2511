"""The `reckoner` command and everything else that runs on a computer."""
