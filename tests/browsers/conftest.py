from tests.site.conftest import site  # noqa: F401
from tests.web.conftest import browser, live_server, open_page, server  # noqa: F401
