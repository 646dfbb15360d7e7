"""A card, guide or guard's grid to take away: as Markdown, a QR code or a file. It is the players' side."""

from markupsafe import escape

from pyrules.engine.command import Viewer
from pyrules.errors import Refusal
from pyrules.i18n import _, language
from pyrules.model.cards import Card
from pyrules.views import guide
from pyrules.views.cards import audience, card_html, may_see
from pyrules.views.context import ViewContext
from pyrules.views.guard import guard_grid
from pyrules.views.host import Host
from pyrules.views.markdown import to_markdown, to_text
from pyrules.views.render import render
from pyrules.views.steps import Steps, counted, framed

FOR_PLAYERS = True


def _card(view: ViewContext) -> Card:
    chapter = view.number("chapter")
    records = view.chapter(chapter) if 0 < chapter <= view.chapters else view.records
    cards = (card for record in records if record.head.id not in view.withdrawn for card in record.cards)
    card = next((one for one in cards if one.id == view.text("card") and may_see(view.viewer, one)), None)
    if card is None:
        raise Refusal(_("That card is gone."))
    return card


def _as_told(view: ViewContext) -> str:
    """Drawn for no host, since a chat's cards have their text split up."""
    card = _card(view)
    return card_html(view.campaign, card, Viewer(characters=audience(card) or ()), Host())


def _codes(text: str) -> Steps:
    from pyrules.views import qr  # segno loads on first use

    for done, piece in counted(qr.pieces(text)):
        yield done
        yield f'<img class="fb-qr" alt="{escape(_("QR code"))}" src="{qr.picture(piece)}">'


def _markdown(html: Steps) -> Steps:
    """Each piece of HTML must be whole."""
    steps = (f"<p>{escape(to_markdown(one))}\n\n</p>" if isinstance(one, str) else one for one in html)
    return framed("share/markdown.html", steps)


def _guide_with_title(view: ViewContext, holder: str) -> Steps:
    yield f"<h1>{escape(guide.title(view.campaign, holder))}</h1>"
    yield from guide.whole(view.campaign, holder)


def draw(view: ViewContext) -> Steps:
    campaign, form = view.campaign, view.text("as")
    if view.text("card"):
        html = _as_told(view)
        return framed("share/qr.html", _codes(to_text(html))) if form == "qr" else _markdown(iter([html]))
    if holder := view.text("guide"):
        guide.require_readable(view, holder)
        if form != "file":
            return _markdown(_guide_with_title(view, holder))
        title = guide.title(campaign, holder)
        return framed("share/guide.html", guide.whole(campaign, holder), title=title, language=language())
    region = campaign.regions.need(campaign.watch.region)
    return _markdown(iter([render("fragments/grid.html", grid=guard_grid(campaign, region))]))
