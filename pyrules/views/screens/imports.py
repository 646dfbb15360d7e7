"""Choosing files, and the preview of what they would bring in."""

from pyrules.importers.commands import PREVIEW
from pyrules.importers.limits import MEGABYTE, MOST_BYTES, MOST_FILES
from pyrules.views.context import ViewContext
from pyrules.views.render import render


def draw(view: ViewContext) -> str:
    if preview := view.scratch.get(PREVIEW):
        from pyrules.views.import_preview import draw_preview  # it loads with the readers

        return draw_preview(view, preview)
    return render("imports.html", view=view, megabytes=MOST_BYTES // MEGABYTE, most_files=MOST_FILES)
