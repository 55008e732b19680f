"""A printed game's disputes, on a phone."""

from playwright.sync_api import expect

from companion.games.crimebox.casefile import read_case
from tests.browser.gestures import fits_the_screen, pin, press, question, sees, tell

HURRIED = (
    "sparky did it. sparky did time for fraud and tom was gonna tell everyone, so she smothered "
    "him with a pillow in the cellar. he was barefoot cos she got him out of bed. pete and nina "
    "were at the pub"
)
COUNT_TAPS = """sessionStorage.taps ??= 0;
addEventListener("touchend", () => sessionStorage.taps++, true);"""


def taps(page):
    """Since they were last counted."""
    return page.evaluate("[Number(sessionStorage.taps), (sessionStorage.taps = 0)][0]")


def saved(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_bytes()


def type_lines(page, *lines):
    for line in lines:
        page.keyboard.insert_text(line)
        page.keyboard.press("Enter")


def test_a_quick_check_takes_four_taps_and_grows_into_a_case(visit, app):
    page = visit(phone=True)
    page.add_init_script(COUNT_TAPS)
    page.goto(app)
    press(page, "Check one card")
    press(page, "Report")
    type_lines(page, "", "rosa", "she has <b>gambling</b> debts")
    expect(page.get_by_role("alert")).to_have_text("Type the card first.")
    page.get_by_label("The card").fill("Gambling debts")
    press(page, "Check it")
    expect(page.locator(".verdict")).to_contain_text("Explained")
    assert taps(page) == 3
    expect(page.locator(".verdict")).to_contain_text("“she” is Rosa")
    expect(page.locator("mark")).to_have_text("she has <b>gambling</b> debts")
    expect(page.locator(".rule")).to_contain_text("states or uses the fact")
    assert fits_the_screen(page)

    page.goto(app)
    press(page, "Check one card")
    press(page, "Report")
    expect(page.get_by_label("What was said")).to_be_empty()
    press(page, "Gambling debts")
    page.keyboard.insert_text("Pete")
    page.reload()
    expect(page.get_by_label("About", exact=True)).to_have_value("Pete")
    page.get_by_label("What was said").fill("pete was out")
    press(page, "Check it")
    expect(page.locator(".verdict")).to_contain_text("Not sure")
    assert taps(page) == 4  # with the card from the box
    press(page, "Make it a whole case")
    press(page, "Somebody else")
    expect(page.locator(".area.suspect1")).to_contain_text("Pete")
    expect(page.locator(".area.suspect1")).to_contain_text("Gambling debts")


def test_a_hurried_story_with_a_nickname_goes_from_challenge_to_saved_ruling(visit, app_with_model):
    page = visit(f"{app_with_model}/dispute?from=cards", phone=True)
    people = ("Thomas Hale, baker, he", "Margaret Olsen", "Peter Young", "Nina Cole")
    pin(page, "victim/identity/", *people, "Cellar", "Barefoot", "Asphyxia")
    pin(page, "suspect1/report/", "Ex-con")
    pin(page, "scene/evidence/", "Pillow")
    pin(page, "suspect2/evidence/", "Torch")
    press(page, "On to the story")
    tell(page, HURRIED)
    who = question(page, "Who is Sparky?")
    expect(who).to_contain_text("cannot place this name")
    press(who, "Margaret Olsen")
    expect(page.locator(".area.suspect1 .identity.explained")).to_contain_text("“sparky”")
    expect(page.locator(".verdict")).to_contain_text("Margaret Olsen is accused")
    expect(page.locator(".card.report.explained")).to_be_visible()

    press(question(page, "Torch"), "Add to the story")
    page.get_by_label("What do you add").fill("pete lent sparky the torch and got it back after")
    press(page, "Answer")
    expect(page.locator(".card.evidence.explained")).to_have_count(2)

    page.get_by_text("Challenge a card").click()
    page.get_by_role("combobox", name="About").select_option("r1")
    page.get_by_label("what is wrong").fill(
        "he never said ex-con, just that she did time for fraud"
    )
    press(page, "Challenge")
    page.get_by_label("what is your reply").fill("sparky was in prison for two years")
    press(page, "Reply")
    opinion = page.locator(".opinion")
    expect(opinion).to_contain_text("sides with the teller")
    expect(opinion).to_contain_text("Wording is free")
    expect(opinion).to_be_in_viewport()
    press(page.locator(".challenge"), "Overrule")
    expect(page.locator(".written")).to_contain_text("The challenge is overruled")
    assert fits_the_screen(page)

    ruling = saved(page, "Save the ruling").decode("utf-8-sig")
    for words in ("Margaret: Ex-con", "he never said", "in prison", "Rule: Wording", "overruled"):
        assert words in ruling
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Copy the ruling")
    sees(page, "Copied")
    assert page.evaluate("navigator.clipboard.readText()") == ruling
    case = read_case(saved(page, "Save the case file"))
    assert case.board["suspect1"].aka == ("sparky",)
    assert case.story.startswith(HURRIED)
    page.goto(f"{app_with_model}/past-games")
    sees(page, "1 challenge overruled")
