from string import Formatter

import pytest

from servicekit.i18n.translator import LOCALES, translator_for


def blanks(locale):
    """Languages differ in their plural forms, but all have `other`."""
    return {
        key: {name for _, name, _, _ in Formatter().parse(phrase) if name}
        for key, phrase in translator_for(locale).phrases.items()
        if not key.endswith(".one")
    }


@pytest.mark.parametrize("locale", LOCALES)
def test_a_catalog_has_every_phrase_and_asks_for_no_other_value(locale):
    english, theirs = blanks("en"), blanks(locale)
    assert theirs.keys() == english.keys()
    assert [key for key in theirs if theirs[key] - english[key]] == []


def test_a_value_is_not_read_as_a_template():
    assert "{count}" in translator_for("en")("conversation.ask.birth_date_of", name="{count}")
