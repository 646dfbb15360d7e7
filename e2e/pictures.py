"""Saves the manual's pictures."""

from io import BytesIO

from PIL import Image

from e2e.browser import ROOT


def save_picture(name, screenshot):
    """With a palette, a screenshot takes a third of the space."""
    picture = Image.open(BytesIO(screenshot)).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(
        ROOT / "docs" / "images" / f"{name}.png", optimize=True
    )
