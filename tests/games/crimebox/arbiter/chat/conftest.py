from tests.llm.conftest import export, no_model  # noqa: F401
