"""The project as a user meets it: the wheel, and the manual's links and commands."""

import re
import shlex
import subprocess
import sys
import zipfile
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from punto.cli import COMMANDS, main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_wheel_plays_from_outside_the_checkout(tmp_path, runtime):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    assert not list(site.glob("*.py"))
    code = f"import sys; sys.path.insert(0, {str(site)!r}); import punto.cli, sim.build; "
    code += f"assert str(sim.build.PACKAGES) == {str(site)!r}; punto.cli.main()"
    played = subprocess.run(
        [sys.executable, "-c", code, "play", "--headless", "--seed", "1", "--runtime", runtime],
        input="press center\npress top until REPLAY\n",
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert played.returncode == 0, played.stderr
    assert '"source": "api"' in played.stdout


def anchors_in(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors_in(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page_and_the_surface_every_command():
    readme, surface = PAGES[0].read_text(), (ROOT / "docs/public-surface.md").read_text()
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
    assert [name for name in COMMANDS if f"punto {name}" not in surface] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_and_option_in_the_manual_exists(page):
    for line in re.findall(r"(?:^|[`|] ?)punto ([a-z][^`|\n#>]*)", page.read_text(), re.M):
        command, words = main, shlex.split(line.replace("\\", ""))
        while isinstance(command, click.Group) and words and not words[0].startswith("-"):
            command = command.get_command(click.Context(command), words.pop(0))
            assert command, line
        known = {
            "--help",
            *(flag for option in command.params for flag in option.opts + option.secondary_opts),
        }
        assert set(re.findall(r"(?<![\w-])--[a-z-]+", " ".join(words))) <= known, line


def test_a_mistyped_command_gets_a_suggestion():
    result = CliRunner().invoke(main, ["paly"])
    assert result.exit_code == 2
    assert "Did you mean 'play'?" in result.stderr


@pytest.mark.parametrize("name", COMMANDS)
def test_help_explains_every_option_and_cuts_no_summary_short(name):
    command = main.get_command(click.Context(main), name)
    for each in command, *getattr(command, "commands", {}).values():
        assert each.help
        assert all(option.help for option in each.params if isinstance(option, click.Option))
    shown = CliRunner().invoke(main, [name, "--help"], terminal_width=78).stdout
    assert "..." not in shown.partition("Commands:")[2]


def test_help_loads_nothing_heavy():
    code = "import sys, punto.cli; punto.cli.main(['--help'], standalone_mode=False); "
    code += "assert not {'numpy', 'pygame', 'requests', 'rich'} & set(sys.modules)"
    assert "play" in subprocess.check_output([sys.executable, "-c", code], text=True)
