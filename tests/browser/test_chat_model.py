from playwright.sync_api import expect

from companion.games.crimebox.rules.closed_folder import CLOSED_FOLDER
from tests.browser.gestures import press, press_and_hold, question, sees
from tests.browser.staging import on_one_screen
from tests.chat_support import KEY, Reply, chat_server
from tests.games.crimebox.arbiter.chat.models import model
from tests.support import BOARD, PLAIN_STORY, serving

REVOLVER = "Greta was so frightened that she bought a revolver."
SCENE = "Rain fell on the greenhouse where Greta Vance lay. Nobody had an alibi worth the name."
FULL = ".recap:not(.short)"
RECAP = (
    "Greta Vance lay in the greenhouse, and the folder was thick. "
    "It was Marcus Delaney who killed Greta Vance. Ann wins."
)
# Stands in for the operating system's voices, which a machine that runs tests may not have.
VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.getVoices = () => [{ localService: true, lang: "en-GB" }];
speechSynthesis.speak = (line) => spoken.push(line.text);
"""


def good_model(request):
    if request.task:
        told = "told" if REVOLVER in request.prompt else "untold"
        return model({"revolver": told})(request)
    return RECAP if "Tell the story of this game" in request.prompt else SCENE


def submit_without_the_revolver(page, address, store):
    setup = {"players": ["Ann"], "board": BOARD.to_json()}
    page.add_init_script(VOICE)
    page.goto(address + on_one_screen(store, CLOSED_FOLDER, setup)[1])
    sees(page, SCENE)
    page.get_by_role("textbox", name="The story").fill(PLAIN_STORY.replace(REVOLVER, ""))
    press(page, "Submit the solution")
    expect(question(page, "revolver").locator(".pressed")).to_contain_text("Come now")


def answer(page, words):
    press(question(page, "revolver"), "Add to the story")
    page.get_by_label("What do you add").fill(words)
    press(page, "Answer")


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_text("utf-8")


def test_from_a_ruling_through_cross_examination_to_a_downloaded_recap(page, store, local):
    with chat_server(good_model) as chat, serving(**chat.environment) as address:
        submit_without_the_revolver(page, address, store)
        expect(page.locator(".verdict")).to_contain_text("chat model")
        sees(page, "stories are sent to the chat model scripted")
        answer(page, "It was a very dark night, and nobody was about.")
        expect(question(page, "revolver").locator(".pressed")).to_have_count(2)
        assert "nobody was about" in chat.requests[-1].prompt
        answer(page, REVOLVER)
        press(page, "Accept the solution")
        press(page, "Read the full recap")
        expect(page.locator(FULL)).to_contain_text("Narrated by scripted")
        of_this_game = [request for request in chat.requests if "Greta" in request.prompt]
        sees(page, f"This game has used {100 * len(of_this_game):,} of")
        files = [downloaded(page, f"Save as {kind}") for kind in ("Markdown", "a web page")]
        assert all("the folder was thick" in text and KEY not in text for text in files)
        assert "Boxing coach" in files[1].partition('class="board"')[2]
        press(page.locator(FULL), "Read aloud")
        assert "Ann wins." in page.evaluate("spoken")

        # The model dies in the middle of the next voice.
        chat.script[:] = [Reply(RECAP, stall=4)]
        press_and_hold(page, "Newspaper")
        expect(page.locator(".scene-text.busy")).to_contain_text("Greta")
        chat.kill()
        expect(page.locator(f"{FULL}.newspaper")).to_contain_text("written without it")
        assert "Marcus Delaney" in downloaded(page, "Save as Markdown")


def test_a_game_is_finished_when_the_model_dies_in_the_cross_examination(page, store, local):
    with chat_server(good_model) as chat, serving(**chat.environment) as address:
        submit_without_the_revolver(page, address, store)
        chat.kill()
        answer(page, REVOLVER)
        sees(page, "The arbiter did without it")
        sees(page, "For now, games go on without it")
        expect(page.locator(".verdict")).not_to_contain_text("It read")
        press(page, "Accept the solution")
        sees(page, "Ann wins!")
        press(page, "Read the full recap")
        assert "written without it" in downloaded(page, "Save as Markdown")
