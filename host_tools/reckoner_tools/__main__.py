import sys

from reckoner_tools.cli import main

sys.exit(main())
