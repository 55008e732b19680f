from playwright.sync_api import expect

from tests.browser.gestures import (
    at_rest,
    fits_the_screen,
    game_night,
    one_screen_game,
    play_any_card,
    press,
    press_and_hold,
    sees,
)

MARKUP = "A$AP Ke$ha <img src=http://127.0.0.1:1/x> ![x](http://127.0.0.1:1/y) **b**"


def settled(*pages):
    """No page is blank or too wide once it is at rest. The fixture watches for errors."""
    for page in pages:
        at_rest(page)
        expect(page.locator(".board")).to_be_visible()
        assert fits_the_screen(page)


def test_a_whole_trial_on_a_shared_screen_and_four_phones(visit, app):
    screen, phones = game_night(visit, app, "Trial", ["Ann", "Bo", "Cy", "Di"])
    lawyer, prosecutor, first, second = phones
    press_and_hold(prosecutor, "Prosecutor")
    expect(screen.locator(".places li").nth(1).get_by_role("button", pressed=True)).to_have_text(
        "Prosecutor"
    )
    press(screen, "Start the game")
    sees(prosecutor, "You are the prosecutor")
    sees(lawyer, "You defend")
    for phone in (prosecutor, lawyer, first, second):
        play_any_card(phone)
    expect(screen.locator(".board .card")).to_have_count(11)
    sees(prosecutor, "must play where there are fewest cards")
    settled(screen, *phones)

    accused = screen.locator(".suspect1 .name").inner_text()
    press(prosecutor, f"Accuse {accused.split()[0]}")
    press(prosecutor, "Go to trial")
    sees(first, "You are a juror now")
    speech = prosecutor.get_by_role("textbox", name="The indictment")
    speech.press_sequentially(f"{accused} did it, for the")
    prosecutor.reload()
    expect(speech).to_have_value(f"{accused} did it, for the")
    settled(screen, *phones)
    speech.press("End")
    speech.press_sequentially(" money.")
    press(prosecutor, "Deliver the indictment")
    sees(screen, f"{accused} did it, for the money.")

    sees(lawyer, "Your brief from the arbiter")
    expect(lawyer.locator(".board .card.ruled").first).to_be_visible()
    lawyer.get_by_role("textbox", name="The pleading").fill(f"There is no case here. {MARKUP}")
    settled(screen, *phones)
    for other in (screen, prosecutor, first):
        expect(other.locator(".brief, .card.ruled")).to_have_count(0)
    press(lawyer, "Deliver the pleading")
    sees(first, MARKUP)

    # The prosecutor goes on typing while the defence's question arrives.
    prosecutor.get_by_text("Put a question of your own").click()
    prosecutor.get_by_role("combobox", name="About").select_option("The motive")
    asking = prosecutor.get_by_label("Your question")
    asking.press_sequentially("Who else had")
    press(lawyer, "Put this question")
    expect(prosecutor.get_by_label("Your answer")).to_be_visible()
    prosecutor.keyboard.type(" a reason?")
    expect(asking).to_have_value("Who else had a reason?")
    press(prosecutor, "Ask")
    for phone, answer in ((lawyer, "Half the town."), (prosecutor, "That was a coincidence.")):
        phone.get_by_label("Your answer").fill(answer)
        press(phone, "Answer")
        sees(second, answer)
    settled(screen, *phones)
    press(prosecutor, "No further questions")
    press(lawyer, "No further questions")

    first.get_by_label("To the other jurors only").fill("It is far too thin.")
    press(first, "Say it")
    sees(second, "It is far too thin.")
    press_and_hold(first, "Not guilty")
    sees(screen, "1 of 2 have voted")
    settled(screen, *phones)
    for other in (screen, prosecutor, lawyer):
        expect(other.get_by_text("far too thin")).to_have_count(0)
    press(second, "Guilty")
    for page in (screen, *phones):
        sees(page, f"{accused} is not guilty")
    sees(screen, "A tie acquits. The defence wins: Ann.")
    settled(screen, *phones)


def test_a_trial_with_teams_on_one_screen_keeps_the_votes_secret(page, app):
    one_screen_game(page, app, "Trial", ["Ann", "Bo", "Cy", "Di", "Ed"])
    sees(page, "Ann and Ed, choose a deck")
    page.locator(".accuse button").first.click()
    press(page, "Go to trial")
    page.get_by_label("Your part").fill("It was the first suspect.")
    press(page, "Add to the indictment")
    sees(page, "The indictment so far")
    press_and_hold(page, "Ed")
    page.get_by_label("Your part").fill("And that is all there is to it.")
    press(page, "Deliver the indictment")
    expect(page.locator(".brief")).not_to_have_attribute("open", "")
    page.get_by_role("textbox", name="The pleading").fill("That is no case at all.")
    press(page, "Deliver the pleading")
    press(page, "No further questions")
    sees(page, "The prosecution has no further questions")
    press(page, "No further questions")
    press(page, "I am Di")
    press(page, "Guilty")
    sees(page, "Pass the screen to Cy")
    expect(page.locator(".thumbs")).to_have_count(0)
    press(page, "I am Cy")
    expect(page.locator(".thumbs [aria-pressed=true]")).to_have_count(0)
    press(page, "Guilty")
    sees(page, "By 2 to 0. The prosecution wins: Ann and Ed.")
