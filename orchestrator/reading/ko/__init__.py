"""Korean."""

import re

from orchestrator.reading.ko.dates import GRAMMAR
from orchestrator.reading.ko.numbers import write_figures
from orchestrator.reading.ko.spelling import mend_endings
from orchestrator.reading.language import Language

LANGUAGE = Language(re.compile("[가-힣]"), (mend_endings, write_figures), GRAMMAR.rules)
