import streamlit as st
from streamlit.runtime.scriptrunner import RerunData, get_script_run_ctx
from streamlit.testing.v1 import AppTest

from companion.ui.courier import _uninterrupted


def page():
    steps = st.session_state.setdefault("steps", [])
    if not steps:
        with _uninterrupted():
            steps.append("begun")
            get_script_run_ctx().script_requests.request_rerun(RerunData())
            st.session_state["steps"].append("finished")
        st.session_state["steps"].append("not given way afterwards")


def test_a_redraw_that_is_asked_for_during_a_tap_waits_until_the_tap_is_done():
    app = AppTest.from_string(f"from {__name__} import page; page()").run(timeout=30)
    assert app.session_state["steps"] == ["begun", "finished"]
