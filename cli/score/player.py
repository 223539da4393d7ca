"""Plays one scripted customer through a sale, and counts what happens.

They answer what is asked in their own words, try once more in plainer ones, and then use the form.
They say yes to a proposal that is right and no to one that is not, and put right by form any wrong
value that is stored.
"""

from collections import Counter
from typing import Any

from cli.failure import Failure
from cli.play.conversation import Conversation, Json, born, checked
from cli.score import judging
from cli.score.customers import MOMENTS, Aside, Customer, Line
from cli.score.measures import Counts, Event, Result
from cli.score.products import Products
from servicekit.i18n.translator import translator_for

_TRIES = 2
_MOST_INPUTS = 77  # A conversation that goes in circles ends here, as failed.
_NEEDS_CAN_CHANGE = {"NEEDS", "DECISION", "CONFIRM"}  # The waits that have a form for that.
_STREET = {"street": "1 Main St", "city": "Springfield"}  # For an address whose truth has none.
_COMPANIONS = ("Ann", "Ben", "Cal", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon", "Kit", "Lou")


class Player:
    def __init__(self, customer: Customer, chat: Conversation, products: Products) -> None:
        self._customer, self._chat, self._products = customer, chat, products
        self._defaults = products.defaults(customer.product)
        self._questions = products.questions(customer.product) & customer.truth.keys()
        self._answers_stored: Json = {}
        self._earlier = customer.correction.earlier if customer.correction else {}
        self._meant = customer.truth | self._earlier
        # What they have yet to say.
        self._opening: Line | None = customer.opening
        self._answers = dict(customer.answers)
        self._asides = list(customer.asides)
        self._correction = customer.correction

        self._told: set[str] = set()
        self._wrong_values: set[str] = set()
        self._tries: Counter[str] = Counter()
        self._inputs = 0
        self._counts: Counts = Counter()
        self._transcript: list[str] = []

    async def play(self) -> Result:
        """The customer must have been verified."""
        error = None
        try:
            while not self._is_over and self._inputs < _MOST_INPUTS:
                await self._take_turn()
                await self._answer_proposal()
        except Failure as refusal:
            error = str(refusal)
        session, counts = self._chat.view["session"], self._counts
        if session["status"] != "SUBMITTED" or self._lacking or self._correction:
            self._note(Event.FAILED, error or session["handoff_reason"] or self._wait or "")
        elif not (counts[Event.WRONG_VALUE] or counts[Event.FELL_BACK]):
            self._note(Event.BY_WORDS_ALONE)
        counts[Event.CUSTOMER] = 1
        return Result(self._customer, counts, self._transcript, error)

    async def _take_turn(self) -> None:
        wait, asked, lacking = self._wait, self._asked, self._lacking
        now = MOMENTS.index(wait) if wait in MOMENTS and "objective" not in lacking else 0
        due = (a for a in self._asides if MOMENTS.index(a.at) <= now and a.field in {None, asked})
        untold = [name for name in lacking if name not in self._given_by_the_correction]
        if wait == "CONFIRM_STOP":
            await self._fill({"confirmed": False})
        elif wait in _NEEDS_CAN_CHANGE and self._wrong:
            await self._use_form(self._wrong)
        elif wait in _NEEDS_CAN_CHANGE and untold and not asked:  # So they bring it up.
            await self._answer(untold[0])
        elif self._correction and MOMENTS.index(self._correction.at) <= now:
            [name] = self._correction.earlier
            self._answers[name], self._tries[name] = self._correction.says, 0
            self._meant, self._correction = self._customer.truth, None
        elif (asked or wait != "NEEDS") and (aside := next(due, None)):
            await self._ask(aside)
        elif opening := self._opening:
            self._opening = None
            await self._tell(opening, is_first_try=True)
        elif wait == "NEEDS":  # If nothing is asked, a detour has reopened the needs.
            await (self._answer(asked) if asked else self._use_form(["objective"]))
        elif wait == "DECISION":
            await self._accept()
        elif asked:
            await self._answer(asked)
        elif wait == "PARTIES":
            await self._name_companions()
        else:
            await self._answer_questions()

    # Where the conversation stands

    @property
    def _needs(self) -> Json:
        """With the answers to the product's questions."""
        return dict(self._chat.view["needs"]) | self._answers_stored

    @property
    def _prompt(self) -> Json:
        return self._chat.view["prompt"] or {}

    @property
    def _wait(self) -> str | None:
        return self._prompt.get("waiting_for")

    @property
    def _is_over(self) -> bool:
        return self._wait not in {*MOMENTS, "CONFIRM_STOP"}

    @property
    def _has_accepted(self) -> bool:
        return any(offer["accepted"] for offer in self._chat.view["recommendations"])

    @property
    def _asked(self) -> str | None:
        """The field that is being asked for, if the customer has one to give."""
        if self._wait != "NEEDS":
            asked = self._prompt.get("asked", ()) if self._wait == "ANSWERS" else ()
            return next((name for name in asked if name in self._questions), None)
        listed, lacking = [field["name"] for field in self._prompt["fields"]], self._lacking
        open_fields = [name for name in listed if name in lacking and name not in self._defaults]
        open_fields += [name for name in listed if judging.is_vague(self._needs.get(name))]
        return next((n for n in self._prompt["asked"] or open_fields if n in self._meant), None)

    @property
    def _lacking(self) -> list[str]:
        """A question is not lacking before its turn."""
        early = self._questions if self._wait in {"NEEDS", "DECISION", "PARTIES"} else ()
        names = (name for name in self._meant if name not in early)
        return [name for name in names if not self._fits(name, self._needs.get(name))]

    @property
    def _given_by_the_correction(self) -> set[str]:
        """Beside the value that it corrects, such as the limit of a cover that it adds."""
        says = self._correction.says if self._correction else ()
        return {name for line in says for name in line.gives} - self._earlier.keys()

    @property
    def _wrong(self) -> list[str]:
        return [name for name in self._meant if self._is_wrong(name)]

    def _fits(self, name: str, stored: Any, *, partly: bool = False) -> bool:
        meant = judging.loosened(name, self._meant[name], self._customer.loose)
        return judging.agrees(stored, meant, partly=partly)

    def _is_wrong(self, name: str) -> bool:
        """A default is wrong only once it is priced on, after the customer has said otherwise."""
        stored = self._needs.get(name)
        is_open = name not in self._told or self._wait == "NEEDS"
        if stored is None or (is_open and stored == self._defaults.get(name)):
            return False
        if name == self._asked and judging.is_start_of(stored, self._meant[name]):
            return False
        was_meant = name in self._earlier and judging.agrees(stored, self._earlier[name])
        return not (was_meant or self._fits(name, stored, partly=True))

    # What the customer does

    async def _answer(self, name: str) -> None:
        """A question about one column of a list gets that column's next line, if it has any."""
        before = self._needs.get(name)
        column = f"{name}.{judging.missing_column(before, self._meant[name])}"
        if cells := self._answers.get(column):
            self._answers[column] = cells[1:]
            await self._tell(cells[0], is_first_try=False)
            return
        lines, tried = self._answers.get(name, []), self._tries[name]
        if not lines or tried >= max(_TRIES, len(lines)):
            self._note(Event.FELL_BACK, name)
            await self._use_form([name])
            return
        await self._tell(lines[min(tried, len(lines) - 1)], is_first_try=not tried)
        stored = self._needs.get(name)
        is_stuck = name == self._asked and stored == before
        is_open = name in self._lacking or judging.is_vague(stored) or is_stuck
        self._tries[name] = tried + 1 if is_open else 1

    async def _tell(self, line: Line, *, is_first_try: bool) -> None:
        before = self._needs
        self._told.update(line.gives)
        await self._say(line.text)
        await self._answer_proposal()
        spoilt = [name for name in self._wrong if self._needs[name] != before.get(name)]
        missed = [name for name in self._lacking if name in line.gives or name in spoilt]
        if is_first_try and line.gives:
            self._note(Event.NOT_UNDERSTOOD if missed else Event.UNDERSTOOD, " ".join(missed))

    async def _answer_proposal(self) -> None:
        if proposed := self._prompt.get("proposed"):
            is_right = all(
                name in self._meant and self._fits(name, value, partly=True)
                for name, value in proposed.items()
            )
            self._note(Event.PROPOSAL)
            t = translator_for(self._customer.language)
            await self._say(t(f"guidance.replies.{'affirm' if is_right else 'deny'}").lower())

    async def _accept(self) -> None:
        lines, tried = self._customer.accept, self._tries["accept"]
        if tried >= max(_TRIES, len(lines)):
            self._note(Event.FELL_BACK, "accept")
            offer = next(each for each in self._chat.view["recommendations"] if each["eligible"])
            await self._fill(
                {"decision": "ACCEPT", "recommendation_id": offer["recommendation_id"]}
            )
            return
        await self._say(lines[min(tried, len(lines) - 1)])
        self._tries["accept"] = 1 if self._has_accepted else tried + 1
        if not tried:
            is_right = self._has_accepted and not self._lacking
            self._note(Event.UNDERSTOOD if is_right else Event.NOT_UNDERSTOOD, "accept")

    async def _ask(self, aside: Aside) -> None:
        self._asides.remove(aside)
        before, had_accepted = self._needs, self._has_accepted
        heard_before = {message["text"] for message in self._chat.view["messages"]}
        replies = await self._say(aside.text)

        after = self._needs
        changed = {name for name in before | after if before.get(name) != after.get(name)}
        changed -= self._told.difference(self._lacking)  # It may repeat what they had said.
        if changed or self._is_over or self._has_accepted != had_accepted:
            outcome = Event.DAMAGING
        else:
            news = "\n".join(reply for reply in replies if reply not in heard_before)
            quoted, product = self._products.quoted_in(news), self._customer.product
            outcome = judging.answer_to(aside, product, "\n".join(replies), news, quoted)
        self._note(outcome, aside.kind)
        if aside.expect is None:
            self._counts[Event.COVER_QUESTION] += 1
            self._counts[Event.IN_WORDING] += bool(aside.clauses)
            self._counts[Event.RIGHT_CLAUSE] += outcome is Event.ANSWERED
            self._counts[Event.WRONG_CLAUSE] += outcome is Event.MISLEADING

    async def _use_form(self, names: list[str]) -> None:
        if self._wait == "DECISION":
            await self._fill({"decision": "CHANGE"})
        elif self._wait == "CONFIRM":
            names = [name for name in names if name not in self._questions] or names
            step = "ANSWERS" if names[0] in self._questions else "NEEDS"
            await self._fill({"confirmed": False, "change": step})
        names = ["objective"] if "objective" in names else names
        await self._fill({name: self._as_a_form_has_it(name) for name in names})

    def _as_a_form_has_it(self, name: str) -> Any:
        value = self._meant[name]
        return _STREET | value if isinstance(value, dict) and "postal_code" in value else value

    async def _name_companions(self) -> None:
        size = self._meant.get(self._products.party_size_field(self._customer.product) or "", 1)
        birth_date = born(self._chat.today, 30).isoformat()
        others = [
            {"role": "INSURED", "full_name": f"{name} Lee", "date_of_birth": birth_date}
            for name in _COMPANIONS[: int(size) - 1]
        ]
        await self._fill({"parties": others} if others else {"only_me": True})

    async def _answer_questions(self) -> None:
        """Also the summary. Unless the file says otherwise, every required box is ticked."""
        form = self._prompt["fields"]
        ticks = {f["name"]: True for f in form if f["type"] == "boolean" and f["required"]}
        examples = self._products.examples(self._customer.product)
        known = examples | ticks | self._meant | self._customer.forms
        await self._fill({f["name"]: known[f["name"]] for f in form if f["name"] in known})

    # Sending, and keeping count

    async def _say(self, text: str) -> list[str]:
        self._counts[Event.MESSAGE] += 1
        self._transcript.append(f">> {text}")
        return await self._send({"text": text})

    async def _fill(self, fields: Json) -> None:
        self._transcript.append(f"[form] {fields}")
        await self._send({"fields": fields})

    async def _send(self, answer: Json) -> list[str]:
        """Returns the assistant's replies. Each wrong value is counted once, when first stored."""
        seen = len(self._chat.view["messages"])
        self._inputs += 1
        checked(await self._chat.answer(answer))
        if self._questions and self._has_accepted:
            case = await self._chat.clients.api.get(
                f"{self._chat.path}/case", headers=self._chat.headers("agent")
            )
            self._answers_stored = (checked(case)["application"] or {}).get("answers", {})
        replies = [m["text"] for m in self._chat.view["messages"][seen:] if m["role"] != "customer"]
        self._transcript += ["   " + reply.replace("\n", "\n   ") for reply in replies]

        wrong = {f"{name}: {self._needs[name]}, not {self._meant[name]}" for name in self._wrong}
        if self._wait in {"IDENTITY_INFO", "OTP_CODE"}:
            wrong.add("their identity has changed")
        for detail in sorted(wrong - self._wrong_values):
            self._note(Event.WRONG_VALUE, detail)
        self._wrong_values |= wrong
        return replies

    def _note(self, event: Event, detail: str = "") -> None:
        self._counts[event] += 1
        self._transcript.append(f"   ## {event} {detail}".rstrip())
