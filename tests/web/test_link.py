from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

from reckoner_tools.arguments.setting_text import parse_settings, settings_listing
from reckoner_tools.errors import UsageError
from reckoner_tools.web.link import build_link, read_link


def listed_options():
    for line in settings_listing().splitlines()[1:]:
        name, *_, values = [column.strip() for column in line.split("  ") if column.strip()]
        for value in values.split(" | "):
            yield name, value


def outcome(read):
    try:
        return read()
    except UsageError:
        return "refused"


def test_a_link_takes_the_names_and_values_that_set_takes():
    options = list(listed_options())
    assert len(options) > 60
    others = [
        "0",
        "1",
        "yes",
        "No",
        "none",
        "45 seconds",
        "5mins",
        "expert",
        "easy",
        "4 5",
        "",
        "+",
        "-",
        "*",
        "x",
        "/",
    ]
    for name, value in options:
        for spelling in (name, name.upper().replace("-", "_"), name.replace("-", " ")):
            for text in (value, value.upper(), *value.split(","), *others):
                pair = f"{spelling}={text}"
                expected = outcome(lambda pair=pair: parse_settings([pair]))
                assert outcome(lambda pair=pair: read_link(build_link("page", None, [pair])).settings) == expected, pair
        assert read_link("?" + urlencode({name: value})).settings == parse_settings([f"{name}={value}"])


def test_a_built_link_is_an_ordinary_address():
    link = build_link("play/", 42, ["time=45 s, difficult", "cubes=4"])

    assert parse_qsl(urlsplit(link).fragment) == [("code", "000042"), ("time", "45 s, difficult"), ("cubes", "4")]
    assert read_link(link).code == 42
    assert build_link("play/") == "play/"


@pytest.mark.parametrize(
    "link", ["#code=004200", "?CODE=4200&", "#code=%23004200", "#code=004 200", "?utm_source=x#&code=004-200"]
)
def test_a_code_is_read_however_it_was_written(link):
    assert read_link(link).code == 4200


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("#code=1000000", "up to six digits"),
        ("#code=", "up to six digits"),
        ("#code=-5", "up to six digits"),
        ("#code=1&code=2", "two different"),
        ("#cubes=4&cubes=5", "two different"),
        ("#cubes=7", "takes one of"),
        ("#cubs=4", "no option called 'cubs'"),
        ("#cubes=%e9", "does not stand for a character"),
        ("#" + "cubes=4&" * 300, "longer than"),
    ],
)
def test_a_bad_link_is_refused_with_its_reason(link, reason):
    with pytest.raises(UsageError, match=reason):
        read_link(link)
