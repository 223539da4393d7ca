"""English."""

import re

from orchestrator.reading.en.dates import GRAMMAR
from orchestrator.reading.en.numbers import write_figures
from orchestrator.reading.en.spelling import mend_words
from orchestrator.reading.language import Language

LANGUAGE = Language(re.compile("[a-z]"), (mend_words, write_figures), GRAMMAR.rules)
