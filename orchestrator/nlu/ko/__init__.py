"""Korean."""

import re

from orchestrator.nlu.ko.dates import GRAMMAR
from orchestrator.nlu.ko.numbers import write_figures
from orchestrator.nlu.ko.spelling import mend_endings
from orchestrator.nlu.ko.terms import terms_in
from orchestrator.nlu.language import Language

LANGUAGE = Language(re.compile("[가-힣]"), (mend_endings, write_figures), GRAMMAR.rules, terms_in)
