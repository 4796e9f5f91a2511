"""Working on connected Picos, through mpremote."""
