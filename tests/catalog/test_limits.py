"""A small upload that stands for a great deal is refused, with the limit that it passes."""

import pytest

from catalog_svc.files.drafts import read_draft
from tests.catalog.enquiries import BICYCLE

SOURCE = BICYCLE.read_text(encoding="utf-8")


def lines(template, count):
    return "".join(template.replace("#", str(n)) for n in range(count))


def with_steps(steps):
    return SOURCE.replace("rating:\n", f"rating:\n{steps}")


def doubling(levels):
    """Each level is defined inside the next, so the first pair that is met is the largest."""
    text = "&a0 [1]"
    for level in range(1, levels):
        text = f"&a{level} [{text}{f',*a{level - 1}' * 9}]"
    return f"code: {text}"


WIDE = f"{{add: [{', '.join(['1'] * 400)}]}}"
UPLOADS = {
    "too deep or too large": {"a.yaml": f"code: &a {'x' * 20_000}\nname: [{'*a, ' * 400}]"},
    "300,000 values": {"a.yaml": doubling(15)},
    "Nests more than 20 deep": {"a.yaml": f"code: {'[' * 500}"},
    "20 parts, each once": {"a.yaml": "include: [b.yaml, ./b.yaml]", "b.yaml": "name: b"},
    "at most 500 entries": {"a.yaml": with_steps(lines("  s#: {add: [1, 1]}\n", 501))},
    "5,000 operands": {"a.yaml": with_steps(lines(f"  s#: {WIDE}\n", 13))},
    "500,000 operations": {
        "a.yaml": with_steps(lines(f"  s#: {WIDE}\n", 10)).replace(
            "  cases:\n", "  cases:\n" + lines("    c#: {premium: 1 USD}\n", 200)
        )
    },
    "10,000,000 characters": {
        **{f"p{n}.yaml": "include: part.yaml" for n in range(30)},
        "part.yaml": f"name: b #{'x' * 500_000}",
    },
}


@pytest.mark.parametrize("cause", UPLOADS)
def test_it_is_refused(cause):
    draft = read_draft({name: text.encode() for name, text in UPLOADS[cause].items()})
    assert any(cause in problem.cause for problem in draft.problems), draft.problems[:3]
