"""What set-up knows, and what the phone can have it do. The page and the panel both show this."""

import asyncio

from micropython import const

from firmware.drivers.hotspot import Hotspot
from firmware.drivers.wifi import is_not_found
from firmware.storage import networks

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

# The moods of the news. They are also the names of its styles in page.html.
GOOD = "good"
BAD = "bad"
PLAIN = "plain"

_MOST_NETWORKS = const(8)
_MOST_NAME_BYTES = const(32)
_MOST_PASSWORD_BYTES = const(64)
_CHECK_MS = const(100)


class Setup:
    def __init__(
        self,
        hotspot: Hotspot,
        known: "networks.Networks",
        start_task: "Callable[[Awaitable[None]], asyncio.Task[None]]",
        on_change: "Callable[[], None]",
    ) -> None:
        """`known` has the saved networks and then those of config.json, which stay as they are."""
        self.saved, _ = networks.load()
        self.configured = [ssid for ssid, _ in known[len(self.saved) :]]
        self.in_range = hotspot.scan()
        self.news = ""  # What last happened, as "Headline: detail".
        self.mood = PLAIN
        self.to_retry = ""  # The name that was last tried in vain.
        self._hotspot = hotspot
        self._start_task = start_task
        self._on_change = on_change
        self._trial: asyncio.Task[None] | None = None

    @property
    def is_trying(self) -> bool:
        return self._trial is not None

    def look_again(self) -> None:
        if not self.is_trying:  # A scan would end the attempt.
            self.in_range = self._hotspot.scan()

    async def join(self, typed: str, password: str) -> None:
        """Tries a network and keeps it if it works. A newer request replaces one under way."""
        spellings = self._spellings_of(typed)
        ssid = spellings[0]
        if problem := self._problem_with(ssid, password):
            self._tell(BAD, "Not tried: " + problem)
            return
        self.stop_trying()
        self._tell(PLAIN, f"Trying: Punto is joining {ssid}.")
        # The trial is a task of its own, so that it ends and is shown even if the phone drops off.
        self._trial = self._start_task(self._try(spellings, password))
        while self.is_trying:
            await asyncio.sleep_ms(_CHECK_MS)

    def stop_trying(self) -> None:
        if self._trial:
            self._trial.cancel()
            self._trial = None

    def forget(self, ssid: str) -> None:
        others = self._saved_without(ssid)
        if others == self.saved:
            self._tell(BAD, "Not forgotten: no network of that name was saved here.")
        elif problem := self._save(others):
            self._tell(BAD, f"Not forgotten: {ssid} stays, as {problem}.")
        else:
            self._tell(PLAIN, f"Forgotten: {ssid} is no longer saved.")

    async def _try(self, spellings: "list[str]", password: str) -> None:
        self.to_retry = spellings[0]
        ssid, trouble = await self._first_that_answers(spellings, password)
        if trouble:
            self._tell(BAD, trouble)
        elif problem := self._save([(ssid, password)] + self._saved_without(ssid)):
            self._tell(BAD, f"Not saved: {ssid} works, but {problem}.")
        else:
            self.to_retry = ""
            self._tell(GOOD, f"Connected: {ssid} is saved. Press Done on Punto to play.")
        self._trial = None

    async def _first_that_answers(self, names: "list[str]", password: str) -> "tuple[str, str]":
        """Its name, and why it could not be joined, or "". If none answers, it is the first."""
        outcomes = []
        for ssid in names:
            trouble = await self._hotspot.try_network(ssid, password)
            if not is_not_found(trouble):
                return ssid, trouble
            outcomes.append((ssid, trouble))
        return outcomes[0]

    def _spellings_of(self, typed: str) -> "list[str]":
        """The names that it may stand for, likeliest first.

        A phone's keyboard likes to add a capital letter, or a space at the end. A network's real
        name can end in a space too, and nobody can see that.
        """
        names, bare = [sighting.ssid for sighting in self.in_range], typed.strip()
        alike = [name for name in names if name == typed]
        alike += [name for name in names if name.strip() == bare]
        alike += [name for name in names if name.strip().lower() == bare.lower()]
        if alike:
            return alike[:1]
        # It may be hidden, and then only trying tells how it is spelt.
        spaced = bare + " " if typed == bare else typed
        return [bare, spaced] if len(spaced.encode()) <= _MOST_NAME_BYTES else [bare]

    def _problem_with(self, ssid: str, password: str) -> str:
        if not ssid:
            return "choose a network, or type its name."
        if len(ssid.encode()) > _MOST_NAME_BYTES:
            return f"a network's name is {_MOST_NAME_BYTES} bytes at most."
        if len(password.encode()) > _MOST_PASSWORD_BYTES:
            return f"a password is {_MOST_PASSWORD_BYTES} bytes at most."
        if min(ssid + password) < " ":
            return "the name or the password has a control character in it."
        if len(self._saved_without(ssid)) >= _MOST_NETWORKS:
            return f"Punto keeps {_MOST_NETWORKS} networks at most, so forget one first."
        return ""

    def _saved_without(self, ssid: str) -> "list[tuple[str, str]]":
        return [network for network in self.saved if network[0] != ssid]

    def _save(self, wanted: "list[tuple[str, str]]") -> str:
        """Returns why they could not be saved, or "" if they were."""
        problem = networks.save(wanted)
        if not problem:
            self.saved = wanted
        return problem

    def _tell(self, mood: str, news: str) -> None:
        self.mood, self.news = mood, news
        self._on_change()
