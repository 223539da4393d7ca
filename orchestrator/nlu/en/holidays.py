"""Days that go by a name in English."""

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from orchestrator.nlu.days import LAST, Day

FEASTS = {
    r"christmas eve|xmas eve": Day(month=12, day=24),
    r"(?:christmas|xmas)(?: day)?(?! island)": Day(month=12, day=25),
    r"boxing day": Day(month=12, day=26),
    r"new year'?s? eve|nye": Day(month=12, day=31),
    r"(?<!lunar )(?<!chinese )new year'?s?(?: day)?": Day(month=1, day=1),
    r"valentine'?s?(?: day)?": Day(month=2, day=14),
    r"(?:saint|st\.?) patrick'?s?(?: day)?": Day(month=3, day=17),
    r"april fool'?s?(?: day)?": Day(month=4, day=1),
    r"groundhog day": Day(month=2, day=2),
    r"(?:international )?women'?s day": Day(month=3, day=8),
    r"may day|(?:international )?workers'? day": Day(month=5, day=1),
    r"cinco de mayo": Day(month=5, day=5),
    r"flag day": Day(month=6, day=14),
    r"all saints'?(?: day)?": Day(month=11, day=1),
    r"mardi gras|fat tuesday": Day(feast=easter, shift=relativedelta(days=-47)),
    r"ash wednesday": Day(feast=easter, shift=relativedelta(days=-46)),
    r"palm sunday": Day(feast=easter, shift=relativedelta(days=-7)),
    r"earth day": Day(month=4, day=22),
    r"juneteenth": Day(month=6, day=19),
    r"independence day": Day(month=7, day=4),
    r"halloween": Day(month=10, day=31),
    r"veteran'?s day": Day(month=11, day=11),
    r"(?:mlk|martin luther king(?: jr\.?)?) day": Day(month=1, weekday=0, nth=3),
    r"president'?s'? day": Day(month=2, weekday=0, nth=3),
    r"mother'?s day": Day(month=5, weekday=6, nth=2),
    r"memorial day": Day(month=5, weekday=0, nth=LAST),
    r"father'?s day": Day(month=6, weekday=6, nth=3),
    r"labou?r day": Day(month=9, weekday=0, nth=1),
    r"columbus day": Day(month=10, weekday=0, nth=2),
    r"thanksgiving(?: day)?": Day(month=11, weekday=3, nth=4),
    r"black friday": Day(month=11, weekday=3, nth=4, shift=relativedelta(days=1)),
    r"cyber monday": Day(month=11, weekday=3, nth=4, shift=relativedelta(days=4)),
    r"good friday": Day(feast=easter, shift=relativedelta(days=-2)),
    r"easter monday": Day(feast=easter, shift=relativedelta(days=1)),
    r"easter(?: sunday| day)?(?! island)": Day(feast=easter),
}
