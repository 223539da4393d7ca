"""Does at start-up what would otherwise hold up the first customer."""

from datetime import date

from orchestrator.nlu.intents.classifier import weights_of
from orchestrator.nlu.model import ParseContext, Slot, SlotType
from orchestrator.nlu.parser import parse
from orchestrator.nlu.vocabulary import FOLDERS, compile_cues
from servicekit.types.markets import MARKETS

# Between them these reach every table and both languages' grammars.
_SAMPLES = (
    "Jane Doe, 212 555 0100, to Austrlia March 3 for ten days with my wife, two grand, iPhone 15",
    "김민지, 다낭 3박 4일, 설날 출발, 백오십만 원, 2021 Toyota Camry",
)
_DESCRIBED = Slot("home", SlotType.ADDRESS), Slot("smoker", SlotType.FLAG, label=("Smoker",))


def warm_up() -> None:
    """Compiles the patterns and loads the tables. Safe in a thread, and cheap a second time."""
    compile_cues()
    for language in FOLDERS:
        weights_of(language)
    slots = tuple(Slot(sense, sense) for sense in SlotType)
    for market, text in zip(MARKETS.values(), _SAMPLES, strict=False):
        parse(text, ParseContext(date(2000, 1, 1), market, slots=slots, asked=tuple(SlotType)))
    parse("1 Main St, Miami", ParseContext(date(2000, 1, 1), market, slots=_DESCRIBED))
