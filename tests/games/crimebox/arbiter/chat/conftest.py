from tests.llm.conftest import no_model  # noqa: F401
