"""The customer's side of an agent joining, leading and handing back."""

from playwright.async_api import expect

from tests.gateway.console import desks
from tests.gateway.customer.steps import composer, control, fill_in, press, say, send_form
from tests.gateway.customers import TRIP, new_customer


async def test_a_handoff_keeps_the_stage_that_it_left(page, stack):
    customer = await new_customer(stack)
    await customer.verify()
    await page.goto(customer.link)

    await press(page, "Talk to a person")

    await expect(page.locator("[aria-current=step]")).to_have_text("Your needs")
    await expect(page.locator("#whereabouts")).to_have_text("With our team")


async def test_words_go_to_the_agent_and_a_form_waits_for_their_draft(page, stack):
    customer, year = await new_customer(stack), stack.clock().year + 1
    await customer.verify()
    await customer.answer(fields={"objective": "TRAVEL"})
    await page.goto(customer.link)
    await control(page, "destinations").fill("Jap")
    asked = (await customer.view())["prompt"]["id"]

    await customer.agent_does("claim")
    await expect(page.get_by_role("button", name="Talk to a person")).to_have_count(0)
    await expect(control(page, "destinations")).to_be_focused()
    await say(page, "Is Peru any dearer?")
    await expect(control(page, "destinations")).to_have_value("Jap")
    view = await customer.agents_view()
    assert (view["messages"][-1]["text"], view["prompt"]["id"]) == ("Is Peru any dearer?", asked)
    assert "destinations" not in view["needs"]

    dates = {"departure_date": f"{year}-03-03", "return_date": f"{year}-03-10"}
    await fill_in(page, {"destinations": "Japan", "trip_cost": "2,400", **dates})
    await send_form(page)
    await expect(page.locator("#question")).to_contain_text("You’re talking with our team")
    await expect(page.locator("#question button")).to_have_text(["Stop"])
    await expect(page.get_by_role("article")).to_have_count(0)
    await expect(page.locator("[aria-current=step]")).to_have_text("Your needs")

    await composer(page).fill("Still there")
    draft = (await customer.agents_view())["draft"]["draft_id"]
    await customer.agent_does(f"drafts/{draft}/send", text="Here is your price.")
    await expect(page.get_by_role("article")).to_contain_text("$144.00")
    await expect(page.locator("[aria-current=step]")).to_have_text("Your price")
    await expect(page.locator("[aria-live]")).to_contain_text("Here is your price.")
    await expect(composer(page)).to_have_value("Still there")

    await customer.agent_does("release")
    await expect(page.get_by_role("button", name="Talk to a person")).to_be_visible()
    await say(page, "I'll take it")
    await expect(page.get_by_role("button", name="Just me")).to_be_visible()


async def test_words_fill_the_form_and_reach_the_agent_even_if_their_prompt_has_passed(page, stack):
    customer = await new_customer(stack)
    await customer.verify()
    await customer.agent_does("claim")
    await page.route("**/changes*", lambda route: route.abort())
    await page.goto(customer.link)

    await say(page, TRIP)
    assert "$144.00" in str((await customer.agents_view())["draft"])

    asked = (await customer.view())["prompt"]["id"]
    await customer.agent_does("inputs", prompt_id=asked, action="REPEAT")
    await say(page, "Take your time")
    assert (await customer.agents_view())["messages"][-1]["text"] == "Take your time"


async def test_a_code_typed_to_an_agent_still_verifies(page, stack):
    customer = await new_customer(stack)
    await customer.give_details()
    await customer.agent_does("claim")
    await page.goto(customer.link)

    await say(page, await customer.code())

    await expect(page.locator("[aria-current=step]")).to_have_text("Your needs")


async def test_a_question_that_outlives_its_session_can_be_talked_through(page, new_page, stack):
    customer = await new_customer(stack)
    await customer.verify()
    await page.goto(customer.link)
    for words in TRIP, "does it cover my pet iguana's yoga lessons?", "no thanks":
        await say(page, words)
    await say(page, "I'd still like to know")
    assert (await customer.view())["session"]["status"] == "DECLINED"

    desk = await desks.at_desk(stack, new_page)
    await desks.take_over(desk, customer)
    await expect(desk.locator("#said")).to_contain_text("I'd still like to know")
    await desk.locator("#reply").fill("It does not. Anything else?")
    await desks.press(desk, "Send")
    await expect(page.locator("#transcript")).to_contain_text("It does not. Anything else?")
    await say(page, "That was all")
    await expect(desk.locator("#said")).to_contain_text("That was all")

    await desks.press(desk, "Finish")
    assert (await customer.view())["session"]["agent_wanted_time"] is None
