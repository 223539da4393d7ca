"""English."""

import re

from orchestrator.nlu.en.dates import GRAMMAR
from orchestrator.nlu.en.numbers import write_figures
from orchestrator.nlu.en.spelling import mend_words
from orchestrator.nlu.en.terms import terms_in
from orchestrator.nlu.language import Language

LANGUAGE = Language(re.compile("[a-z]"), (mend_words, write_figures), GRAMMAR.rules, terms_in)
