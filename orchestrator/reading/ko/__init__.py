"""Korean."""

import re

from orchestrator.reading.ko.dates import GRAMMAR
from orchestrator.reading.ko.numbers import write_figures
from orchestrator.reading.language import Language

LANGUAGE = Language(re.compile("[가-힣]"), (write_figures,), GRAMMAR.rules)
