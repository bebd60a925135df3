"""The manual and the command line name the same options."""

import re

import pytest
import typer

from game.cli import app
from tests.support.pictures import ROOT

# The spellings of each option, such as {"--dash", "--no-dash"}, by the command's name.
OPTIONS = {
    name: [
        {*param.opts, *param.secondary_opts} for param in command.params if param.param_type_name == "option"
    ]
    for name, command in typer.main.get_command(app).commands.items()
}


def options_in(text):
    return set(re.findall(r"--[a-z-]+", text))


def test_every_command_in_the_docs_has_the_options_that_it_is_given():
    pages = "\n".join(page.read_text("utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")])
    uses = re.findall(r"(?:quadhop|run\.py) ([a-z]+) ([^`#\n]*)", pages)
    given = {(name, option) for name, rest in uses if name in OPTIONS for option in options_in(rest)}
    assert ("play", "--scene") in given
    known = {(name, option) for name in OPTIONS for spellings in OPTIONS[name] for option in spellings}
    assert given - known == set()


@pytest.mark.parametrize("name", OPTIONS)
def test_every_option_is_in_the_table_of_commands(name):
    page = (ROOT / "docs/designing/commands.md").read_text("utf-8")
    rows = re.findall(rf"^\| `quadhop {name} .*", page, re.MULTILINE)
    assert rows
    listed = options_in(" ".join(rows))
    assert [spellings for spellings in OPTIONS[name] if not spellings & listed] == []
