from playwright.sync_api import expect


def press(within, name):
    within.get_by_role("button", name=name, exact=True).first.click()


def fill(page, label, text):
    box = page.get_by_label(label, exact=True)
    box.fill(text)
    box.press("Enter")


def pin(page, place, *cards):
    """Taps a place on a board that is being laid out, and types each card and Enter."""
    page.locator(f"[data-opens='{place}']").first.click()
    for words in cards:
        page.keyboard.insert_text(words)
        page.keyboard.press("Enter")


def tell(page, story):
    page.get_by_role("textbox", name="The story").fill(story)
    press(page, "Ask for a ruling")
    expect(page.locator(".verdict")).to_be_visible()


def question(page, words):
    return page.locator(".question").filter(has=page.locator(".about", has_text=words))


def fits_the_screen(page):
    return page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")


def sees(page, text):
    """Also waits for the drawing to end, during which old parts stand beside new ones."""
    expect(page.get_by_text(text).first).to_be_visible()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")


def one_screen_game(page, address, game, names, computers=0, picks=None):
    """Starts a game through the lobby. `picks` are the labels of the first players' choices."""
    page.goto(f"{address}/play")
    press(page, "Play with friends, on one screen")
    places = page.locator(".places li b")
    for n, name in enumerate(names):
        fill(page, "Add a player on this screen", name)
        expect(places).to_have_count(n + 1)
    for n in range(computers):
        press(page, "Add a computer player")
        expect(places).to_have_count(len(names) + n + 1)
    press_and_hold(page, game)
    for n, label in enumerate(picks or ()):
        press_and_hold(page.locator(".places li").nth(n), label)
    press(page, "Start the game")
    expect(page.get_by_role("button", name="Host's tools")).to_be_visible()


def press_and_hold(within, name):
    """Presses one of a set of choices, and waits until it is the chosen one."""
    press(within, name)
    expect(within.get_by_role("button", name=name, exact=True, pressed=True)).to_be_visible()


def game_night(visit, address, game, names):
    """A shared screen in its lobby, and a phone for each name."""
    screen = visit(f"{address}/play")
    press(screen, "Host a game night, with phones")
    link = f"{address}/play?room={screen.locator('.code').inner_text()}"
    press_and_hold(screen, game)
    phones = [visit(link, phone=True) for _ in names]
    for phone, name in zip(phones, names, strict=True):
        fill(phone, "Your name", name)
        sees(phone, "You are in")
    expect(screen.locator(".places li b")).to_have_count(len(names))
    return screen, phones


def play_any_card(page):
    page.locator("button.deck:enabled").first.click()
    page.locator("button.card").first.click()
    page.locator(".moves button").first.click()
    expect(page.locator(".moves button")).to_have_count(0)


def press_and_confirm(within, name):
    """Presses a button that asks first, and says yes."""
    press(within, name)
    press(getattr(within, "page", within).get_by_role("dialog"), name)


def tap_twice(button, gap):
    """Two touches on one spot, `gap` ms apart by the page's clock, on whatever is there."""
    button.page.evaluate(_SECOND_TAP, gap)
    button.click()
    button.page.evaluate("secondTap")


# A second touch sent from here could come late on a busy machine, and then rightly count.
_SECOND_TAP = """(gap) => {
  const touch = ({ clientX: x, clientY: y }) => {
    const top = document.elementFromPoint(x, y);
    const target = top.shadowRoot?.elementFromPoint(x, y) ?? top;
    const how = { bubbles: true, composed: true, clientX: x, clientY: y, detail: 1 };
    for (const type of ["pointerdown", "pointerup", "click"]) {
      target.dispatchEvent(new PointerEvent(type, how));
    }
  };
  window.secondTap = new Promise((done) => {
    const later = (first) => setTimeout(() => done(touch(first)), gap);
    addEventListener("click", later, { capture: true, once: true });
  });
}"""


def at_rest(page):
    """Waits until the server has everything that was tapped or typed, and the page is drawn."""
    page.wait_for_function("""() => window.courier
      && !document.body.hasAttribute("data-sending")
      && !Object.keys(localStorage).some((key) => key.startsWith("companion:unsaved:"))
      && document.querySelector("[data-test-connection-state=CONNECTED]")
      && document.querySelector("[data-test-script-state=notRunning]")""")


def lose_the_socket(page):
    page.evaluate("sockets.splice(0).forEach((socket) => socket.close())")


def hear_late(page):
    """Holds back what the server sends until the page has made a request and then another, and
    the server has had time for both. So it goes when a tap's result is slow to come."""
    page.evaluate("""() => {
      const socket = sockets.findLast(({ url }) => url.includes("_stcore/stream"));
      const held = [];
      socket.hearFirst = (event) => (event.stopImmediatePropagation(), held.push(event.data));
      const release = () => {
        socket.hearFirst = null;
        for (const data of held) socket.dispatchEvent(new MessageEvent("message", { data }));
      };
      let sent = 0;
      socket.send = (request) => {
        WebSocket.prototype.send.call(socket, request);
        if (++sent === 2) setTimeout(release, 700);
      };
    }""")
