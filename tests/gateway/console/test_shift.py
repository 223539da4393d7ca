"""A customer on a phone and staff at their desks, side by side in Chromium."""

import pytest
from playwright.async_api import expect

from cli.play.conversation import checked
from orchestrator.sessions.assignment import CLAIM_TERM
from servicekit.auth.tokens import Role
from tests.gateway.console.desks import at_desk, clerk, handed_off, path_of, press, take_over, write
from tests.gateway.customer import steps
from tests.harness.axe import violations
from tests.harness.browser import DESKTOP
from tests.harness.customers import customer_at
from tests.identity.staffing import hire


async def test_an_agent_takes_a_handoff_through_to_submission(stack, new_page):
    sale = await customer_at(stack, "NEEDS")
    customer, agent = await new_page(), await at_desk(stack, new_page)
    await customer.goto(f"/s/{sale.token}")
    await agent.goto(f"/console?inbox=WAITING&q={sale.contact['email']}")
    await expect(agent.get_by_text("No session matches")).to_be_visible()

    await steps.say(customer, "Going to Japan March 3-10")
    await steps.press(customer, "Talk to a person")
    await agent.get_by_role("link", name="Asked for a person").click()
    await expect(agent.locator("#values")).to_contain_text("March 3-10")
    await press(agent, "Take over")

    await agent.locator("#reply").fill("What did the trip cost?")
    await agent.keyboard.press("Enter")
    await expect(customer.locator(".from-agent")).to_contain_text("What did the trip cost?")
    await steps.say(customer, "Whatever the receipt that I sent you says")
    await expect(agent.locator(".from-customer").last).to_contain_text("the receipt")
    await agent.get_by_role("radio", name="Private note").check()
    await agent.locator("#note").fill("Sounded unsure")
    await press(agent, "Add note")
    await agent.get_by_label("Go on from where it stopped").check()
    await press(agent, "Resolve")

    await press(agent, "Drop")
    await steps.control(agent, "trip_cost").fill("2,400")
    await press(agent, "Save for the customer")
    await expect(agent.locator("#values")).to_contain_text("Entered by Mina Park")
    await expect(agent.locator("#draft")).to_contain_text("$144.00")
    await expect(customer.locator("#transcript")).not_to_contain_text("$144.00")
    await press(agent, "Send draft")
    await steps.press(customer, "Choose this plan")

    await agent.locator("#editing summary").click()
    await agent.locator("#edited").fill("Is anyone going with you?")
    await press(agent, "Send your version")
    await expect(customer.locator(".from-agent").last).to_contain_text("anyone going with you?")
    await steps.control(agent, "only_me").check()
    await press(agent, "Save for the customer")
    await agent.locator('[id="fields.fit_to_travel-true"]').check()
    await press(agent, "Save for the customer")

    await expect(agent.locator("#filling")).to_contain_text("Only the customer can consent")
    await expect(steps.control(agent, "confirmed")).to_have_count(0)
    await press(agent, "Hand back")
    await customer.locator('[name="fields.confirmed"][value=true]').click()

    reference = await customer.locator("#reference").inner_text()
    await expect(agent.locator("#sale")).to_contain_text(reference)
    await expect(agent.locator("#transcript")).to_contain_text("Sounded unsure")
    await expect(customer.locator("#transcript")).not_to_contain_text("Sounded unsure")


@pytest.mark.parametrize("has_script", [True, False], ids=["with script", "without script"])
async def test_a_conflict_names_who_has_the_session_and_keeps_the_text(stack, new_page, has_script):
    customer = await handed_off(stack)
    agent = await at_desk(stack, new_page, java_script_enabled=has_script)
    await agent.route("**/console/changes*", lambda _: None)  # No word of the colleague arrives.
    await agent.goto(path_of(customer))
    await agent.locator("#reply").fill("Hello,\nhow can I help?")

    await (await clerk(stack, name="Joon Lee")).post(f"{path_of(customer)}/claim")
    await press(agent, "Take over and send")

    await expect(agent.locator("#problem")).to_contain_text("Joon Lee has this session")
    await expect(agent.locator("#problem")).to_be_focused()
    await expect(agent.locator("#reply")).to_have_value("Hello,\nhow can I help?")
    await expect(agent.locator("#reply")).to_be_visible()


async def test_a_session_can_be_worked_without_a_script(stack, new_page):
    customer = await handed_off(stack, "PARTIES")
    agent = await at_desk(stack, new_page, java_script_enabled=False)
    await take_over(agent, customer)
    await agent.get_by_role("radio", name="Private note").check()
    await agent.locator("#note").fill("Wants to add a friend")
    await press(agent, "Add note")
    await press(agent, "Resolve")
    await expect(agent.locator("#problem a")).to_have_attribute("href", "#fields.resolution")
    await agent.get_by_label("Go on from where it stopped").check()
    await press(agent, "Resolve")

    await steps.control(agent, "parties.0.full_name").fill("Sam Ito")
    await agent.get_by_role("button", name="Add another").click()
    await expect(steps.control(agent, "parties.0.full_name")).to_have_value("Sam Ito")
    await expect(steps.control(agent, "parties.1.full_name")).to_be_visible()
    await press(agent, "Hand back")

    await customer.refresh()
    assert (customer.view["session"]["mode"], customer.view["prompt"]["held"]) == ("AUTO", False)


async def test_updates_leave_typing_and_focus_alone(stack, new_page):
    customer, agent = await customer_at(stack, "NEEDS"), await at_desk(stack, new_page)
    checked(await customer.answer({"text": "Going to Japan"}))
    await take_over(agent, customer)
    await agent.locator("#reply").fill("Unsent words")
    cost = steps.control(agent, "trip_cost")
    await cost.fill("200")
    await cost.evaluate("box => box.setSelectionRange(1, 1)")

    checked(await customer.answer({"text": "March 3-10"}))
    await expect(agent.locator("#draft")).to_contain_text("March 10")
    await agent.keyboard.type("4")
    await expect(cost).to_have_value("2400")

    await agent.locator("#editing summary").click()
    await agent.locator("#edited").fill("An edit")
    await (await clerk(stack, Role.MANAGER)).post(f"{path_of(customer)}/claim", {"force": "true"})
    await expect(agent.locator("#reply")).to_have_value("Unsent words\nAn edit")
    await expect(agent.locator("#reply")).to_be_focused()
    await expect(agent.locator("#announcer")).to_contain_text("Mina Park has this session")
    await expect(cost).to_have_value("2400")

    await agent.reload()
    await expect(agent.locator("#reply")).to_have_value("Unsent words\nAn edit")


async def test_unsaved_values_outlast_their_form_and_overwrite_nothing_newer(stack, new_page):
    customer, agent = await customer_at(stack, "NEEDS"), await at_desk(stack, new_page)
    checked(await customer.answer({"text": "Going to Japan March 3-10"}))
    await take_over(agent, customer)
    cost, unsaved = steps.control(agent, "trip_cost"), agent.locator("#unsaved")
    await cost.fill("1,900")
    await agent.reload()
    await expect(cost).to_have_value("1,900")

    checked(await customer.answer({"action": "STOP"}))
    await expect(unsaved.locator("dl")).to_have_text("Trip cost1,900")
    await expect(agent.locator("#announcer")).to_contain_text("moved on before you saved")
    await press(agent, "Save for the customer")  # That they do not want to stop.
    await expect(cost).to_have_value("1,900")
    await expect(unsaved).to_be_hidden()

    await press(agent, "Send draft")
    await customer.refresh()
    checked(await customer.answer({"text": "It cost $2,400"}))
    await agent.get_by_label("Wants to change the details").check()
    await press(agent, "Save for the customer")
    await expect(cost).to_have_value("2,400")
    await expect(unsaved).to_contain_text("1,900")
    assert await violations(agent) == []
    await press(agent, "Discard")
    await expect(unsaved).to_be_hidden()


async def test_rows_keep_what_was_typed_in_them(stack, new_page):
    customer, agent = await customer_at(stack, "PARTIES"), await at_desk(stack, new_page)
    await take_over(agent, customer)
    names = agent.locator('#controls [name$=".full_name"]')
    await names.fill("Sam Ito")
    await agent.get_by_role("button", name="Add another").click()
    await names.nth(1).fill("Kai Ito")
    await agent.locator("#reply").fill("One moment")
    await press(agent, "Send")

    await agent.get_by_role("button", name="Remove").first.click()
    await expect(names).to_have_count(1)
    await expect(names).to_have_value("Kai Ito")
    await expect(agent.locator("#unsaved")).to_be_hidden()


async def test_enter_in_the_middle_of_a_korean_syllable_sends_one_whole_message(stack, new_page):
    customer = await handed_off(stack, "IDENTITY_INFO", "KR")
    agent = await at_desk(stack, new_page, locale="ko")
    await take_over(agent, customer)
    ime = await agent.context.new_cdp_session(agent)
    await agent.locator("#reply").fill("안녕하세")
    await ime.send(
        "Input.imeSetComposition", {"text": "요", "selectionStart": 1, "selectionEnd": 1}
    )
    await write(customer, "계세요?")
    await expect(agent.locator("#announcer")).to_contain_text("계세요?")

    enter = {"type": "rawKeyDown", "key": "Process", "code": "Enter", "windowsVirtualKeyCode": 229}
    await ime.send("Input.dispatchKeyEvent", enter)
    await ime.send("Input.insertText", {"text": "요"})
    await agent.keyboard.press("Enter")
    await agent.keyboard.type("상담원입니다\n")

    await expect(agent.locator(".from-agent .bubble")).to_have_text(["안녕하세요", "상담원입니다"])
    await expect(agent.locator("#reply")).to_have_value("")


async def test_only_activity_renews_a_claim(stack, new_page):
    customer, agent = await handed_off(stack, "IDENTITY_INFO"), await at_desk(stack, new_page)
    renewals = []
    agent.on("request", lambda sent: renewals.append(sent) if sent.url.endswith("/renew") else None)
    await agent.clock.install()
    await take_over(agent, customer)
    await agent.clock.fast_forward("05:00")
    await write(customer, "Hello?")
    await expect(agent.locator(".from-customer").last).to_contain_text("Hello?")
    assert renewals == []

    async with agent.expect_response("**/renew") as renewal:
        await agent.locator("#reply").press_sequentially("One moment")
    assert ((await renewal.value).status, len(renewals)) == (204, 1)

    stack.clock.advance(CLAIM_TERM)
    await expect(agent.locator("#claim")).to_be_visible()
    await expect(agent.locator("#reply")).to_have_value("One moment")


async def test_a_banner_about_a_colleague_goes_when_they_let_go(stack, new_page):
    customer = await handed_off(stack, "IDENTITY_INFO")
    agent, colleague = await at_desk(stack, new_page), await clerk(stack, name="Sam Ito")
    await agent.route("**/changes*", lambda route: None)  # So that the page is out of date.
    await agent.goto(path_of(customer))
    await colleague.post(f"{path_of(customer)}/claim")
    await agent.locator("#claim button").click()
    await expect(agent.locator("#problem")).to_contain_text("Sam Ito")

    await colleague.post(f"{path_of(customer)}/release", {"to_queue": "true"})
    await agent.unroute_all(behavior="ignoreErrors")
    await agent.evaluate("dispatchEvent(new Event('online'))")
    await expect(agent.locator("#claim")).to_be_visible()
    await expect(agent.locator("#problem")).to_have_count(0)


async def test_an_open_page_catches_up_after_an_outage(stack, new_page):
    customer, agent = await handed_off(stack, "IDENTITY_INFO"), await at_desk(stack, new_page)
    await take_over(agent, customer)

    await agent.context.set_offline(True)
    await agent.locator("#reply").fill("Still there?")
    await press(agent, "Send")
    await expect(agent.locator("#offline")).to_be_visible()
    await expect(agent.locator("#reply")).to_have_value("Still there?")
    await write(customer, "Hello?")
    await agent.context.set_offline(False)
    await expect(agent.locator(".from-customer").last).to_contain_text("Hello?")
    await expect(agent.locator("#offline")).to_be_hidden()


async def test_words_outlast_the_end_of_a_sign_in(stack, new_page):
    async def sign_in():
        await agent.get_by_label("Email address").fill(member.email)
        await agent.get_by_label("Password").fill(member.password)
        await press(agent, "Sign in")
        await agent.wait_for_url(f"**{path_of(customer)}")  # Until its script has loaded.

    customer, member = await handed_off(stack, "IDENTITY_INFO"), await hire(stack)
    agent = await new_page(viewport=DESKTOP)
    await agent.goto(path_of(customer))
    await sign_in()
    await agent.locator("#reply").fill("A long and careful answer")

    await agent.context.clear_cookies()
    await agent.keyboard.press("Enter")
    await agent.wait_for_url("**/sign-in?*")
    await sign_in()
    await expect(agent.locator("#reply")).to_have_value("A long and careful answer")
