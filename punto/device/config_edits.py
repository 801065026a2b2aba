"""Changes to the content of a config.json. Each returns a new one, or refuses with the reason."""

import difflib
import re

import click

from firmware.storage import config, config_keys
from punto.device.config_file import Content, folded, known_keys

_WIFI_KEY = re.compile(r"wifi(?:\.([1-9][0-9]?))?(?:\.(ssid|password))?")


def is_key(key: str) -> bool:
    return key in known_keys() or bool(_WIFI_KEY.fullmatch(key))


def unknown_key(key: str) -> click.UsageError:
    keys = known_keys()
    alike = [known for known in keys if known.endswith("." + key)]
    alike = alike or difflib.get_close_matches(key, keys, 1)
    hint = f"did you mean {alike[0]}?" if alike else "`punto config show` lists the keys"
    return click.UsageError(f"there is no key {config_keys.name_in(key)!r}; {hint}")


def with_value(content: Content, key: str, text: str) -> Content:
    """`key` is one that `is_key` accepts."""
    if wifi := _WIFI_KEY.fullmatch(key):
        return content | {"wifi": _changed_wifi(content, int(wifi[1] or 1), wifi[2], text)}
    group, _, name = key.rpartition(".")
    try:
        value = (config_keys.KEYS[group] if group else config_keys.KEYS)[name](text)
    except ValueError as error:
        hint = "; `punto boards` lists them" * (key == "board")
        raise click.UsageError(f"{key} {error}{hint}") from None
    return content | ({group: _group(content, group) | {name: value}} if group else {name: value})


def without(content: Content, key: str) -> Content:
    """Takes a whole group, or a key that the firmware does not know, as well."""
    group, _, name = key.partition(".")
    if group == "wifi" and name.isdecimal():
        networks = _networks(content)
        if not 1 <= int(name) <= len(networks):
            raise click.UsageError(f"there is no network {name}: the device knows {len(networks)}")
        del networks[int(name) - 1]
        return content | {"wifi": networks}
    if group == "wifi" and name:
        raise click.UsageError("forget one network with wifi.1, or all of them with wifi")
    if key in content or key in config_keys.KEYS:
        return {other: value for other, value in content.items() if other != key}
    members = _group(content, group)
    if name not in members and not is_key(key):
        raise unknown_key(key)
    members.pop(name, None)
    return content | {group: members} if members else without(content | {group: {}}, group)


def with_network(content: Content, ssid: str, password: str) -> Content:
    """The network goes first, in place of any of that name."""
    others = [network for network in _networks(content) if str(network.get("ssid")) != ssid]
    networks = [{"ssid": ssid, "password": password}, *others]
    return content | {"wifi": networks if others else networks[0]}


def check_network(ssid: str, password: str) -> None:
    try:
        config_keys.KEYS["wifi"]({"ssid": ssid, "password": password})
    except ValueError as error:
        raise click.UsageError(f"wifi {error}") from None


def _changed_wifi(content: Content, number: int, field: str | None, text: str) -> object:
    if not field:
        raise click.UsageError("set a network with wifi.ssid and wifi.password")
    networks = _networks(content)
    if number > len(networks) + 1:
        raise click.UsageError(f"the next network is wifi.{len(networks) + 1}")
    if number > len(networks):
        networks.append({})
    networks[number - 1][field] = text
    return networks if len(networks) > 1 else networks[0]


def _networks(content: Content) -> list[Content]:
    given = content.get("wifi") or []
    networks = given if isinstance(given, list) else [given]
    if not all(isinstance(network, dict) for network in networks):
        raise click.ClickException(
            f"wifi in the device's {config.FILE} is not a network or a list of them. "
            "Nothing was changed. Clear it with `punto config unset wifi`."
        )
    return [folded(network) for network in networks]


def _group(content: Content, group: str) -> Content:
    members = content.get(group)
    return folded(members) if isinstance(members, dict) else {}
