"""Settings as a server would read them."""

import os
from unittest.mock import patch

from yanakoi.server.settings import Settings


def settings_from(variables):
    with patch.dict(os.environ, variables, clear=True):
        return Settings.from_environment()
