PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: play test lint evaluate benchmark benchmark-rooms record train

play: $(VENV)/has-app
	$(BIN)/companion play $(FLAGS)

test: $(VENV)/has-test
	$(BIN)/pytest --numprocesses 3 --dist worksteal $(FLAGS)

lint: $(VENV)/has-test $(VENV)/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

evaluate: $(VENV)/has-app
	$(BIN)/python -m evaluation $(FLAGS)

benchmark: $(VENV)/has-app
	$(BIN)/python -m evaluation.benchmark $(FLAGS)

benchmark-rooms: $(VENV)/has-test
	$(BIN)/python -m evaluation.rooms $(FLAGS)
	$(BIN)/python -m evaluation.lights

record: $(VENV)/has-test
	$(BIN)/pytest -m vcr --record-mode=rewrite $(FLAGS)

# glibc would hand every large tensor back to the system, and fault it in again.
train: export MALLOC_TRIM_THRESHOLD_ = 16000000000
train: export MALLOC_MMAP_THRESHOLD_ = 4000000000
train: $(VENV)/has-train
	$(BIN)/python -m evaluation.training $(FLAGS)

$(BIN)/python:
	@$(PYTHON) .ci/supported_python.py
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-app: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

$(VENV)/has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[$*]'
	touch $@
