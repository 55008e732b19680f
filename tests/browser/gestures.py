from playwright.sync_api import expect


def press(within, name):
    within.get_by_role("button", name=name, exact=True).first.click()


def fill(page, label, text):
    box = page.get_by_label(label, exact=True)
    box.fill(text)
    box.press("Enter")


def choose(page, label, option, row=0):
    box = page.get_by_role("combobox", name=label, exact=True).nth(row)
    box.evaluate("box => box.scrollIntoView({block: 'center'})")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    box.click()  # only now, since scrolling closes an open list
    page.get_by_role("option", name=option).first.click()
    expect(page.get_by_role("listbox")).to_have_count(0)


def tell(page, story):
    page.get_by_role("textbox", name="The story").fill(story)
    press(page, "Ask for a ruling")
    expect(page.locator(".verdict")).to_be_visible()


def question(page, words):
    return page.locator(".question").filter(has=page.locator(".about", has_text=words))


def fits_the_screen(page):
    return page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
