"""The visitor's own time, so that their day ends at their midnight."""

from datetime import timedelta, timezone

import streamlit as st


def zone() -> timezone:
    behind = st.context.timezone_offset
    return timezone(
        -timedelta(minutes=behind if isinstance(behind, int) and abs(behind) < 1440 else 0)
    )
