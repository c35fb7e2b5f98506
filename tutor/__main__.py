import sys

from tutor.terminal.cli import main

sys.exit(main())
