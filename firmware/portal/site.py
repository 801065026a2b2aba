"""What the portal answers to each request. No password is ever put into an answer."""

from micropython import const

from firmware import FOLDER
from firmware.drivers.hotspot import ADDRESS, Sighting
from firmware.portal import template
from firmware.portal.http import RefusedError, Request, Response, quoted
from firmware.portal.setup import Setup

_PAGE = FOLDER + "portal/page.html"
_BAR_THRESHOLDS_DBM = (-100, -80, -70, -60)
_PERCENT_A_BAR = const(25)


async def answer(setup: Setup, request: Request) -> Response:
    host = request.headers.get("host", ADDRESS)
    if not _is_address(host):
        # A phone is asking some well-known site whether it is online. A redirect tells it to open
        # its sign-in page, and iOS wants that redirect to have a body.
        return Response("302 Found", "Sign in to set up Punto.", f"http://{ADDRESS}/")
    if request.method == "POST":
        if request.headers.get("origin", "http://" + host) != "http://" + host:
            raise RefusedError("403 Forbidden")  # A page from elsewhere has sent this form.
        return await _take_form(setup, request)
    if request.path == "/":
        chosen = request.field("ssid") or setup.to_retry
        return Response("200 OK", template.fill(_PAGE, _rows(setup, chosen)))
    if request.path == "/scan":
        setup.look_again()
    return Response("302 Found", "Sign in to set up Punto.", "/")


def _is_address(host: str) -> bool:
    """Whether this is in digits, as the board's own address is, and so is not a site's name."""
    return not host.strip("0123456789.:")


async def _take_form(setup: Setup, request: Request) -> Response:
    """It ends in a redirect, so that reloading the page does not send the password again."""
    if request.path == "/":
        await setup.join(request.field("ssid"), request.field("password"))
    elif request.path == "/forget":
        setup.forget(request.field("forget"))
    else:
        raise RefusedError("404 Not Found")
    return Response("303 See Other", template.escaped(setup.news), "/")


def _rows(setup: Setup, chosen: str) -> "dict[str, template.Rows]":
    headline, _, detail = setup.news.partition(": ")
    news = {"mood": setup.mood, "headline": headline, "detail": detail}
    saved = [ssid for ssid, _ in setup.saved]
    return {
        "news": [news] if setup.news else [],
        "trying": template.once_if(setup.is_trying),
        "in_range": [_sighting_row(sighting, chosen) for sighting in setup.in_range],
        "none_in_range": template.once_if(not setup.in_range),
        "form": [{"ssid": chosen}],
        "any_known": template.once_if(saved or setup.configured),
        "saved": [{"ssid": ssid} for ssid in saved],
        "configured": [{"ssid": ssid} for ssid in setup.configured],
    }


def _sighting_row(sighting: Sighting, chosen: str) -> "dict[str, str]":
    bars = len([dbm for dbm in _BAR_THRESHOLDS_DBM if sighting.dbm >= dbm])
    return {
        "ssid": sighting.ssid,
        "quoted": quoted(sighting.ssid),
        "style": "chosen" if sighting.ssid == chosen else "",
        "note": "open" if sighting.is_open else "",
        "percent": str(bars * _PERCENT_A_BAR),
    }
