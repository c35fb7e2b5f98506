import sys

from tutor.ui.cli import main

sys.exit(main())
