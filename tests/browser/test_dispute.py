from playwright.sync_api import expect

from companion.games.crimebox.casefile import dump, read_case
from tests.browser.gestures import fits_the_screen, pin, press, question, tell
from tests.support import retold, serving

STORY = """Rosa did it. Tom was suing her over the farm and she could not afford to lose, so she \
followed him into the forest and beat him with a baseball bat until he bled to death inside. He \
clawed at the mud as he lay there, which is why his hands were filthy. She dropped the bat beside \
him. Pete and Nina were at the cinema and knew nothing."""
WITHOUT_BADGES = """story => [...story.childNodes]
  .filter((node) => !node.matches?.(".badge")).map((node) => node.textContent).join("")"""


def test_a_dispute_on_typed_in_cards(page, app_with_model):
    page.goto(f"{app_with_model}/dispute")
    page.get_by_text("Type in cards").click()
    press(page, "On to the story")
    expect(page.get_by_role("alert")).to_contain_text("Suspect 2 and Suspect 3 need names")
    people = ("Tom Hale", "Rosa Marsh", "Pete Young", "Nina Cole")
    pin(page, "victim/identity/", *people, "The forest", "Very dirty hands", "Internal bleeding")
    pin(page, "scene/evidence/", "Baseball bat")
    pin(page, "suspect2/report/", "Afraid of dogs")
    pin(page, "suspect1/relation/victim", "Tom is suing Rosa")
    pin(page, "scene/lab/e1")
    press(page, "Rosa's DNA")
    press(page, "On to the story")
    expect(page.get_by_role("textbox", name="The story")).to_be_visible()
    expect(page.locator(".card.relation")).to_contain_text("Tom is suing Rosa")

    tell(page, STORY)
    expect(page.locator(".verdict")).to_contain_text("Rosa Marsh is accused")
    expect(page.locator(".card.evidence.explained")).to_be_visible()
    expect(page.locator(".card.report:not(.explained)")).to_be_visible()
    expect(page.locator("mark", has_text="baseball bat")).to_be_visible()
    page.get_by_text("What the arbiter understood").click()
    expect(page.get_by_text("Rosa handled the baseball bat")).to_be_visible()
    press(question(page, "Afraid of dogs"), "Sustain")
    expect(page.locator(".verdict")).to_contain_text("The story fails")
    expect(page.locator(".verdict")).to_be_in_viewport()

    with page.expect_download() as download:
        press(page, "Save the case file")
    saved = read_case(download.value.path().read_bytes())
    assert (saved.story, len(saved.board)) == (STORY, 11)
    press(page, "Edit the cards")
    expect(page.locator("button.card.report")).to_contain_text("Afraid of dogs")
    press(page, "On to the story")
    expect(page.get_by_role("textbox", name="The story")).to_have_value(STORY)


def test_a_newcomer_has_a_board_in_one_click(page, app):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(app)
    press(page, "Deal me a case to solve")
    expect(page.get_by_role("textbox", name="The story")).to_be_visible()
    expect(page.locator(".board .card")).to_have_count(9)
    assert fits_the_screen(page)
    press(page, "Ask for a ruling")
    expect(page.get_by_role("alert")).to_contain_text("nothing to read")
    page.goto(f"{app}/how-to-play")
    expect(page.get_by_text("What a story owes each card")).to_be_visible()


def test_a_bad_file_is_explained_and_markup_in_a_good_one_stays_text(page, app):
    def upload(content):
        file = {"name": "case.json", "mimeType": "application/json", "buffer": content}
        page.locator("input[type=file]").set_input_files(file)

    page.goto(f"{app}/dispute?from=file")
    upload(b'{"format": 9}')
    expect(page.get_by_role("alert")).to_contain_text("this case is in format 9")
    markup = "A$AP Ke$ha <img src=http://127.0.0.1:1/x> ![x](http://127.0.0.1:1/y) :red[hi] **b**"
    text = dump(retold("a revolver", f"a revolver {markup}")).replace("Boxing coach", markup)
    upload(text.encode("utf-16"))
    expect(page.locator(".story mark").first).to_be_visible()
    assert markup in page.locator(".story").evaluate(WITHOUT_BADGES)
    expect(page.locator(".area.suspect1")).to_contain_text(markup)
    expect(page.get_by_test_id("stMain").locator("img")).to_have_count(0)


def test_without_the_model_the_page_says_so_and_still_rules(page, tmp_path):
    with serving(HF_HUB_OFFLINE="1", HF_HUB_CACHE=str(tmp_path)) as address:
        page.goto(address)
        expect(page.get_by_text("The reading model is not there")).to_be_visible()
        press(page, "See an example ruling")
        expect(page.locator(".verdict")).to_contain_text("word matching")
