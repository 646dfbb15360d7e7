"""Chromium, kept off the network."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parent.parent
DIST = ROOT / "dist"
PATIENCE = int(os.environ.get("PATIENCE", 30)) * 1000  # a failing test waits this long
# Chromium takes one such list, so this repeats what Playwright turns off, and then what each new context
# would start in processes of its own.
FEATURES_OFF = """
AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch ThirdPartyStoragePartitioning
PreloadTopChromeWebUI SpareRendererForSitePerProcess WebUIOmniboxAimPopup WebUIOmniboxPopup
"""
# Names under .test stand for plain-http hosts. No other name resolves.
ARGUMENTS = [
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
    "--disable-gpu",
    f"--disable-features={','.join(FEATURES_OFF.split())}",
]

expect.set_options(timeout=PATIENCE)


def is_local(url):
    host = urlsplit(url).hostname
    return host in (None, "127.0.0.1", "localhost") or host.endswith(".test")


def seed_dice(context, seed):
    """In each of the context's pages, Python rolls the same dice after every start."""
    context.add_init_script((ROOT / "e2e" / "seeded_dice.js").read_text().replace("SEED", str(seed)))


def find_chromium(playwright):
    """The one in the CHROMIUM setting, or on PATH, or else Playwright's own."""
    on_path = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    if found := os.environ.get("CHROMIUM") or next(filter(None, on_path), None):
        return found
    if not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"], check=True)
    return playwright.chromium.executable_path


@contextmanager
def chromium(*arguments):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=find_chromium(playwright), args=[*ARGUMENTS, *arguments]
        )
