"""An owner of the printed game, on a phone."""

from playwright.sync_api import expect

from tests.browser.gestures import at_rest, fill, fits_the_screen, pin, play_any_card, press, sees

# Playwright stops a touch at the window if its target has moved, and makes it again.
COUNT_TAPS = """const count = () => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1);
document.addEventListener("pointerdown", count, true);
addEventListener("keydown", (event) => event.key === "Enter" && count(), true);"""
OPENING = {  # what is typed, and what the box then offers
    "Tom Hale, baker, he": "Tom Hale, baker",
    "Rosa Marsh, vet, she": "Rosa Marsh, vet",
    "Pete Young": "Pete Young",
    "Nina <b>Cole": "Nina <b>Cole",
    "The forest": "The forest",
    "Dirty hands": "Dirty hands",
    "Internal bleeding": "Internal bleeding",
}
PLAYED = (  # the slot, what is typed, and what is then tapped
    ("scene/evidence/", "A baseball bat", ""),
    ("victim/evidence/", "A train ticket", ""),
    ("victim/report/", "Deep in debt", ""),
    ("suspect1/evidence/", "Muddy boots", ""),
    ("suspect2/report/", "Afraid of dogs", ""),
    ("suspect3/report/", "Has no alibi", ""),
    ("suspect1/relation/victim", "Father of", "Tom is the father of Rosa"),
    ("suspect2/relation/suspect3", "Cousins", ""),
    ("suspect3/relation/victim", "Blackmails", "Nina blackmails Tom"),
    ("scene/lab/e1", "", "Rosa's fingerprints"),
)


def taps_since(page):
    """Touches, and presses of Enter, since this was last asked."""
    return int(page.evaluate("[sessionStorage.taps, sessionStorage.taps = 0][0]"))


def whole_board(page):
    expect(page.locator(".laying b")).to_have_text("17 cards")
    return page.locator(".board .card").all_inner_texts()


def test_a_box_is_typed_once_then_tapped_then_played_in_another_browser(visit, app):
    page = visit(phone=True)
    page.add_init_script(COUNT_TAPS)
    page.goto(f"{app}/dispute?from=cards")
    pin(page, "victim/identity/", *list(OPENING)[:-1])
    page.keyboard.insert_text("Internal bleeding")
    for place, words, choice in PLAYED:
        pin(page, place)  # which also pins what was typed before
        page.keyboard.insert_text(words)
        if choice:
            press(page, choice)
    typed = whole_board(page)
    assert taps_since(page) == 17 + 3
    assert ("{" in "".join(typed), fits_the_screen(page)) == (False, True)
    pin(page, "suspect1/report/")
    page.keyboard.type("Shy")
    press(page, "On to the story")  # which pins it first
    expect(page.get_by_role("textbox", name="The story")).to_be_in_viewport()
    expect(page.locator(".board .card")).to_have_count(18)

    taps_since(page)
    press(page, "Another case")
    sees(page, "0 cards")
    pin(page, "victim/identity/")
    for label in OPENING.values():
        press(page.locator(".sheet"), label)
    for place, words, choice in PLAYED:
        pin(page, place)
        press(page.locator(".sheet"), choice or words)
    assert whole_board(page) == typed
    assert taps_since(page) == 29

    page.goto(f"{app}/dispute")  # an owner's own cards come first
    assert whole_board(page) == typed

    page.goto(f"{app}/decks")
    sees(page, "17 cards · ✓ ready")
    page.get_by_role("button", name="My box").click()
    fill(page, "The box's name", "Ours")
    with page.expect_download() as download:
        press(page, "Save as CSV")
    content = download.value.path().read_bytes()

    other = visit(phone=True)
    other.context.clear_cookies()
    other.goto(f"{app}/decks")
    file = {"name": download.value.suggested_filename, "mimeType": "text/csv", "buffer": content}
    other.locator(".st-key-box_file input[type=file]").set_input_files(file)
    expect(other.get_by_label("The box's name")).to_have_value("Ours")
    press(other, "Practise with it")
    sees(other, "Deal Crimebox from")
    press(other, "Standard")
    expect(other.locator(".board .card")).to_have_count(17)
    expect(other.locator(".board")).to_contain_text("The forest")

    other.goto(f"{app}/play")
    press(other, "Prosecute in a trial")
    play_any_card(other)
    other.locator(".accuse button").first.click()
    press(other, "Go to trial")
    other.get_by_role("textbox", name="The indictment").fill("It was done for the money.")
    press(other, "Deliver the indictment")
    finish_the_trial(other)
    expect(other.locator(".recap").first).to_contain_text("forest")


def finish_the_trial(page):
    answer, recap = page.get_by_label("Your answer"), page.locator(".recap")
    rest = page.get_by_role("button", name="No further questions")
    while True:
        expect(answer.or_(rest).or_(recap).first).to_be_visible()
        at_rest(page)
        if recap.count():
            return
        if answer.count():
            answer.first.fill("That was a coincidence.")
            press(page, "Answer")
        elif rest.count():
            rest.click()
        at_rest(page)


def test_two_people_lay_one_board_and_no_card_is_lost(visit, app):
    host = visit(f"{app}/dispute?from=cards")
    press(host, "Lay it out together")
    guest = visit(phone=True)
    guest.context.clear_cookies()
    guest.goto(app)
    fill(guest, "Join with a room code", host.locator(".code").inner_text().lower())

    pin(guest, "scene/place/")
    guest.keyboard.insert_text("Under the pi")
    guest.reload()
    expect(guest.get_by_role("textbox", name="Place")).to_have_value("Under the pi")
    pin(host, "victim/identity/", "Tom Hale", "tom hale")
    sees(host, "Two people cannot have one name")
    expect(host.get_by_role("textbox", name="Suspect 1")).to_have_value("tom hale")
    host.get_by_role("textbox", name="Suspect 1").fill("Rosa Marsh")
    pin(host, "scene/place/", "A shed")
    expect(guest.locator(".board .card")).to_have_count(3)
    guest.get_by_role("textbox", name="Place").press_sequentially("er\n")
    sees(guest, "is kept in the box")
    press(guest, "Close")
    press(guest, "Undo")
    expect(host.locator(".board .card")).to_have_count(2)
    pin(host, "scene/place/")
    host.keyboard.type("pi")
    expect(host.locator(".picks button")).to_have_text(["Under the pier"])

    host.goto(f"{app}/decks")
    host.get_by_role("button", name="My box").click()
    pin(host, "relation", "Envies")
    sees(host, "X envies Y")
    press(host, "Close")
    press(host, "Share")
    guest.goto(f"{app}/play?room={host.locator('.code').inner_text()}")
    press(guest, "Keep a copy")
    expect(guest.locator(".board .card")).to_have_count(4)  # the shed was undone
