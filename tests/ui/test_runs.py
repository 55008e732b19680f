"""Streamlit's own script runner, given a browser's requests at the worst moments."""

from threading import Thread

import pytest
import streamlit as st
from streamlit.proto.WidgetStates_pb2 import WidgetState, WidgetStates
from streamlit.runtime.scriptrunner import RerunData, get_script_run_ctx, script_runner
from streamlit.testing.v1 import AppTest

from companion.ui.runs import take_requests_in_turn

NUDGE = {"widget_states": WidgetStates(widgets=[WidgetState(id="nudge", trigger_value=True)])}
MENU = {"widget_states": WidgetStates()}


def from_the_browser(request):
    thread = Thread(target=request, args=[get_script_run_ctx().script_requests])
    thread.start()
    thread.join()


def ask(page, query="", **more):
    data = RerunData(query, page_script_hash=st.session_state["hashes"][page], **more)
    from_the_browser(lambda requests: requests.request_rerun(data))


def log(step):
    st.session_state.setdefault("steps", []).append(step)


def site():
    def show():
        log(f"{page.title} {st.query_params.get('case', '')}".strip())
        if page.title == "home" and st.button("Go", on_click=st.session_state["on_tap"]):
            st.session_state["on_drawn"]()

    pages = {name: st.Page(show, title=name, url_path=name) for name in ("home", "story", "decks")}
    st.session_state.update(pages=pages, hashes={n: p._script_hash for n, p in pages.items()})
    page = st.navigation(list(pages.values()))
    page.run()


def go(page, **query):
    st.switch_page(st.session_state["pages"][page], query_params=query)


@pytest.fixture
def tap(monkeypatch):
    """Gives the steps from the tap on: each page that was drawn, and whatever was logged."""
    monkeypatch.setattr(script_runner, "ScriptRequests", script_runner.ScriptRequests)
    monkeypatch.setattr(st._main, "_form_data", None)  # a form drawn with no server stays open
    take_requests_in_turn()

    def steps_of(on_tap=lambda: None, on_drawn=lambda: None):
        app = AppTest.from_string(f"from {__name__} import site; site()", default_timeout=30)
        app.session_state["on_tap"] = lambda: (st.session_state["steps"].clear(), on_tap())
        app.session_state["on_drawn"] = on_drawn
        app.run().button[0].click().run()
        assert not app.exception
        return app.session_state["steps"]

    return steps_of


def test_a_request_waits_for_a_tap_and_for_its_drawing(tap):
    steps = tap(lambda: (ask("home", **NUDGE), log("handled")), lambda: log("seen by the page"))
    assert steps == ["handled", "home", "seen by the page", "home"]


def test_requests_that_wait_are_not_merged(tap):
    steps = tap(lambda: (ask("decks", **MENU), ask("story", **MENU)))
    assert steps == ["home", "decks", "story"]


def test_a_lost_connection_does_not_leave_a_tap_half_done(tap):
    steps = tap(lambda: (from_the_browser(lambda r: r.request_stop()), log("handled")))
    assert steps == ["handled"]


@pytest.mark.parametrize("query", ["", "case=7"])  # the browser hears of the query first
def test_a_request_from_before_a_page_change_is_run_on_the_new_page(tap, query):
    def leave():
        ask("home", query, **NUDGE)
        go("story", case="7")

    assert tap(on_tap=leave) == ["story 7", "story 7"]
    assert tap(on_drawn=leave) == ["home", "story 7", "story 7"]


def test_so_is_one_from_before_a_change_of_the_query(tap):
    steps = tap(lambda: (ask("home", **NUDGE), st.query_params.update(case="7")))
    assert steps == ["home 7", "home 7"]


@pytest.mark.parametrize("way", [MENU, {**NUDGE, "is_history_navigation": True}])
def test_the_menu_and_back_lead_away_even_to_the_page_that_was_left(tap, way):
    steps = tap(lambda: (ask("home", **way), ask("home", **NUDGE), go("story", case="7")))
    assert steps == ["story 7", "home", "home"]


def test_once_the_browser_has_arrived_its_address_counts_again(tap):
    def leave():
        ask("story", "case=7", **NUDGE)
        ask("story", "case=8", **NUDGE)
        go("story", case="7")

    assert tap(leave) == ["story 7", "story 7", "story 8"]
