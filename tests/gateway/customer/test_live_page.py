"""The page while things happen around it."""

import re

import pytest
from playwright.async_api import Page, expect

from tests.gateway.customer.steps import composer, control, fill_in, press, say, send_form, settled
from tests.gateway.customers import Customer, new_customer
from tests.harness.browser import NewPage
from tests.harness.stack import Stack

NAMES = ("Sam Reyes", "Ada Reyes")
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
async def with_agent(page: Page, stack: Stack) -> Customer:
    customer = await new_customer(stack, "KR")
    await customer.answer(action="PERSON")
    await page.goto(customer.link)
    return customer


async def test_an_agents_message_arrives_and_leaves_typing_alone(
    page: Page, with_agent: Customer
) -> None:
    await composer(page).fill("half a thou")
    await with_agent.hear_from_agent("Hello, this is Sam.")

    await expect(page.locator(".from-agent")).to_contain_text("Hello, this is Sam.")
    await expect(page.locator("[aria-live]")).to_contain_text("Hello, this is Sam.")
    await expect(composer(page)).to_have_value("half a thou")
    await expect(composer(page)).to_be_focused()


async def test_someone_reading_further_up_is_offered_a_new_message(
    page: Page, with_agent: Customer
) -> None:
    await with_agent.hear_from_agent("A long explanation. " * 100)
    await expect(page.locator(".from-agent")).to_be_visible()
    await page.evaluate("scrollTo(0, 0)")

    await with_agent.hear_from_agent("Does that help?")
    await page.get_by_role("button", name="최신 메시지").click()

    await expect(page.locator(".from-agent").last).to_be_in_viewport()
    await expect(page.locator("#news")).to_be_hidden()


async def test_the_page_catches_up_after_a_switch_of_apps(page: Page, with_agent: Customer) -> None:
    await page.evaluate(SET_HIDDEN, True)
    await with_agent.hear_from_agent("Welcome back.")
    await page.evaluate(SET_HIDDEN, False)

    await expect(page.locator(".from-agent")).to_contain_text("Welcome back.")


async def test_the_page_catches_up_after_losing_signal(page: Page, with_agent: Customer) -> None:
    await page.context.set_offline(True)
    await say(page, "Still there?")
    await expect(page.locator("#offline")).to_be_visible()
    await expect(composer(page)).to_have_value("Still there?")
    await with_agent.hear_from_agent("Sorry for the wait.")

    await page.context.set_offline(False)

    await expect(page.locator(".from-agent")).to_contain_text("Sorry for the wait.")
    await expect(page.locator("#offline")).to_be_hidden()


async def test_markup_stays_text(page: Page, with_agent: Customer) -> None:
    markup = '</textarea><img src=x onerror="alert(1)"><b>bold</b>'
    await say(page, markup)
    await with_agent.hear_from_agent(markup)

    for _ in ("as it arrives", "after a reload"):
        await expect(page.get_by_role("listitem").filter(has_text=markup)).to_have_count(2)
        await expect(page.locator("#transcript :is(img, b)")).to_have_count(0)
        await page.reload()


@pytest.mark.parametrize("reports_enter_again", [True, False])
async def test_one_enter_during_korean_composition_sends_one_whole_message(
    page: Page, with_agent: Customer, reports_enter_again: bool
) -> None:
    ime = await page.context.new_cdp_session(page)
    await composer(page).fill("안녕하세")
    await ime.send(
        "Input.imeSetComposition", {"text": "요", "selectionStart": 1, "selectionEnd": 1}
    )

    enter = {"type": "rawKeyDown", "key": "Process", "code": "Enter", "windowsVirtualKeyCode": 229}
    await ime.send("Input.dispatchKeyEvent", enter)
    await ime.send("Input.insertText", {"text": "요"})
    if reports_enter_again:
        await page.keyboard.press("Enter")

    await expect(page.locator(".from-customer").last).to_contain_text("안녕하세요")
    await settled(page)
    await expect(composer(page)).to_have_value("")
    texts = [message["text"] for message in (await with_agent.view())["messages"]]
    assert [text for text in texts if "안녕하세" in text and len(text) < 8] == ["안녕하세요"]


@pytest.mark.parametrize("has_script", [True, False], ids=["with script", "without script"])
async def test_a_refused_form_keeps_its_values_and_explains(
    new_page: NewPage, stack: Stack, has_script: bool
) -> None:
    customer, page = await new_customer(stack), await new_page(java_script_enabled=has_script)
    await page.goto(customer.link)
    await fill_in(page, customer.details | {"email": "dana at example"})
    await control(page, "consent_processing").check()
    await send_form(page)

    await expect(page.locator("#problem")).to_be_focused()
    await expect(control(page, "email")).to_have_value("dana at example")
    await expect(control(page, "email")).to_have_attribute("aria-invalid", "true")
    error = await page.locator('[id="fields.email-error"]').text_content()
    assert error
    await expect(control(page, "email")).to_have_accessible_description(
        re.compile(re.escape(error))
    )
    await expect(control(page, "consent_processing")).to_be_checked()
    await expect(control(page, "consent_marketing")).not_to_be_checked()


@pytest.mark.parametrize("has_script", [True, False], ids=["with script", "without script"])
async def test_typed_text_survives_a_conflict(
    new_page: NewPage, stack: Stack, has_script: bool
) -> None:
    customer, page = await new_customer(stack), await new_page(java_script_enabled=has_script)
    await page.route("**/changes?*", lambda _unanswered: None)
    await page.goto(customer.link)
    await customer.give_details()

    await say(page, "My name is Dana")

    await expect(page.get_by_role("alert")).to_contain_text("The conversation has moved on")
    await expect(composer(page)).to_have_value("My name is Dana")
    await expect(control(page, "code")).to_be_visible()


async def test_changing_language_keeps_what_is_being_typed(page: Page, stack: Stack) -> None:
    await page.goto((await new_customer(stack)).link)
    await control(page, "full_name").fill("Dana Re")
    await composer(page).fill("one moment")

    await press(page, "한국어")

    await expect(page.locator("html")).to_have_attribute("lang", "ko")
    await expect(page.get_by_role("button", name="그만하기")).to_be_visible()
    await expect(control(page, "full_name")).to_have_value("Dana Re")
    await expect(composer(page)).to_have_value("one moment")


async def test_an_answer_moves_focus_to_the_reply(page: Page, stack: Stack) -> None:
    customer = await new_customer(stack)
    await page.goto(customer.link)
    await fill_in(page, customer.details)
    await control(page, "consent_processing").check()
    await send_form(page)

    reply = page.locator(".from-customer + .from-assistant")
    await expect(reply).to_be_focused()
    await expect(reply).to_be_in_viewport()
    await expect(page.get_by_text((await customer.view())["prompt"]["text"])).to_have_count(1)


async def test_a_code_can_be_filled_in_by_the_phone_after_a_look_at_the_text(
    page: Page, stack: Stack
) -> None:
    customer = await new_customer(stack)
    await customer.give_details()
    await page.goto(customer.link)
    box, code = control(page, "code"), await customer.code()
    await expect(box).to_have_attribute("autocomplete", "one-time-code")
    await expect(box).to_have_attribute("inputmode", "numeric")
    await box.focus()

    await page.evaluate(SET_HIDDEN, True)
    async with page.expect_response(page.url):
        await page.evaluate(SET_HIDDEN, False)
    await page.keyboard.insert_text(f"{code[:3]} {code[3:]}")  # All at once, as a keyboard does.
    await page.keyboard.press("Enter")

    await expect(page.locator("[aria-current=step]")).to_have_text("Your needs")


async def test_added_rows_survive_a_question_on_the_side(page: Page, stack: Stack) -> None:
    customer = await new_customer(stack)
    await customer.verify()
    await customer.answer(fields={"objective": "AUTO"})
    await page.goto(customer.link)
    await press(page, "Add another")
    await fill_in(page, {f"other_drivers.{n}.full_name": name for n, name in enumerate(NAMES)})

    await say(page, "Are you a bot?")

    for row, name in enumerate(NAMES):
        await expect(control(page, f"other_drivers.{row}.full_name")).to_have_value(name)
    await expect(composer(page)).to_be_focused()
