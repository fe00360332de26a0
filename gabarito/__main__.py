import sys

from gabarito.cli import main

sys.exit(main())
