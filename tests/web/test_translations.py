"""Every namespace says the same things in all four languages, and everything that needs words has them."""

import re
from collections import Counter

import pytest

import yanakoi
from tests.web.helpers import WEB, new_page
from yanakoi.server._refusal import STATUS

LANGUAGES = ("en", "es", "ca", "ja")
NAMESPACES = sorted(folder.name for folder in (WEB / "locales").iterdir() if folder.is_dir())


@pytest.fixture(scope="module")
def words(browser, server):
    """By namespace and language, as the browser reads them."""
    page = new_page(browser, server)
    page.goto("/healthz")
    read = "async (path) => (await import(`/static/locales/${path}.js`)).default"
    yield {
        space: {code: page.evaluate(read, f"{space}/{code}") for code in LANGUAGES} for space in NAMESPACES
    }
    page.context.close()


@pytest.fixture(scope="module")
def keys(words):
    return Counter(key for space in words.values() for key in space["en"])


def forms(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def placeholders(entry):
    return {name for text in forms(entry) for name in re.findall(r"\{(\w+)\}", text)}


@pytest.mark.parametrize("namespace", NAMESPACES)
def test_each_language_has_every_key_with_the_same_placeholders(words, namespace):
    english = words[namespace]["en"]
    assert english
    for code, entries in words[namespace].items():
        assert entries.keys() == english.keys(), code
        for key, entry in entries.items():
            assert all(text.strip() for text in forms(entry)), (code, key)
            assert isinstance(entry, str) or "other" in entry, (code, key)
            assert placeholders(entry) == placeholders(english[key]), (code, key)


@pytest.mark.parametrize("namespace", NAMESPACES)
def test_no_sentence_was_left_in_english(words, namespace):
    for key, entry in words[namespace]["en"].items():
        if len(re.findall(r"[a-z]{3,}", re.sub(r"\{\w+\}", "", forms(entry)[-1]))) >= 4:
            assert [code for code in LANGUAGES[1:] if words[namespace][code][key] == entry] == [], key


def test_no_key_belongs_to_two_namespaces(keys):
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_key_named_in_the_code_exists(keys):
    source = "".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.js"))
    named = set(re.findall(r'\bt\(\s*"([^"]+)"', source))
    assert len(named) > 100
    assert named - keys.keys() == set()


def test_every_error_code_has_words(keys):
    assert {f"error.{code}" for code in STATUS} - keys.keys() == set()


def test_everything_that_the_library_describes_has_words(keys):
    wanted = {f"{prefix}.{bot}" for bot in yanakoi.BOTS for prefix in ("bot", "setup.about")}
    for game in yanakoi.GAMES:
        facts = yanakoi.describe(game, **({"cultures": 9} if game == "yanamaki" else {}))
        wanted |= {f"{prefix}.{name}" for name in facts["presets"] for prefix in ("preset", f"setup.{game}")}
        wanted |= {f"mode.{mode}" for mode in facts.get("modes", ())}
        wanted |= {f"culture.{piece['culture']}" for piece in facts["pieces"] if piece.get("culture")}
        for yaku in facts.get("yaku", ()):
            wanted |= {f"yaku.{yaku['id']}{part}" for part in ("", ".native", ".short", ".about")}
        for name, option in facts["options"].items():
            wanted |= {f"option.{name}", f"option.{name}.about"}
            if option["type"] == "choice":
                wanted |= {f"option.{name}.{each}" for each in option["choices"] if isinstance(each, str)}
    assert wanted - keys.keys() == set()


@pytest.mark.parametrize(
    ("locale", "code", "play"),
    [("es-PE", "es", "Jugar a Koi-Koi"), ("ja-JP", "ja", "こいこいで遊ぶ"), ("de-DE", "en", "Play Koi-Koi")],
)
def test_the_language_comes_from_the_browser_until_it_is_switched(open_page, locale, code, play):
    page = open_page(locale=locale)
    page.get_by_role("button", name=play).wait_for()
    assert page.get_attribute("html", "lang") == code
    page.select_option(".language-switch select", "ca")
    page.get_by_role("button", name="Juga a Koi-Koi").wait_for()
    page.allowed_errors.append("404")
    page.goto("/#/table/nosuchtable")
    page.reload()
    assert page.inner_text("[role=alert]") == "Aquesta taula no existeix en aquest servidor."
