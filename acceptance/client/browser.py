"""Dify's console in a real browser, signed in."""

import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")
_PATIENCE_MS = 40_000
expect.set_options(timeout=_PATIENCE_MS)


@contextmanager
def chromium(url):
    """It can reach no host but Dify's, so the console's analytics and fonts stay out of the run."""
    installed = next(filter(None, map(shutil.which, _BROWSERS)), None)
    only_dify = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {urlsplit(url).hostname}"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed, args=[only_dify])


@contextmanager
def signed_in(browser, console):
    with browser.new_context(base_url=console.url, viewport={"width": 1920, "height": 1200}) as tab:
        tab.set_default_timeout(_PATIENCE_MS)
        cookies = console.session.cookies
        tab.add_cookies([{"name": c.name, "value": c.value, "url": console.url} for c in cookies])
        yield tab.new_page()
