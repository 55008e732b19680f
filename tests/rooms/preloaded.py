"""Imported once by the process from which test servers are forked, for the time that it saves."""

import sqlalchemy.dialects.sqlite  # noqa: F401
import streamlit.web.cli
import streamlit.web.server.starlette  # noqa: F401
import uvicorn  # noqa: F401

import companion.ui.pages.play
import companion.ui.server  # noqa: F401
from companion.ui import markup

for name in markup._templates().list_templates():
    markup._templates().get_template(name)
