"""A winning Tie is rare, so its animation is a part of its own, loaded only then."""

from firmware.ui.celebration import celebrate as celebrate
