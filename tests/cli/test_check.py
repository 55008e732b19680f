import json
import socket
import subprocess

import pytest

from companion.cli import main, parser
from evaluation.serving import COMPANION
from tests.support import CASE, CASE_FILE, ROOT, retold


def run(capsys, *arguments):
    code = main([str(argument) for argument in arguments])
    return code, *capsys.readouterr()


def test_deal_is_seeded(capsys):
    _, printed, _ = run(capsys, "deal", "--seed", 7, "--cards", 20)
    case = json.loads(printed)
    assert (len(case["cards"]), case["story"]) == (20, "")
    assert run(capsys, "deal", "--seed", 7, "--cards", 20)[1] == printed
    assert run(capsys, "deal")[1] != run(capsys, "deal")[1]


@pytest.mark.parametrize("cards", ["16", "30", "many"])
def test_deal_refuses_other_sizes(capsys, cards):
    with pytest.raises(SystemExit, match="2"):
        main(["deal", "--cards", cards])
    assert "from 17 to 29" in capsys.readouterr().err


def test_a_dealt_case_can_be_piped_in_and_is_told_that_it_has_no_story():
    dealt = subprocess.run([*COMPANION, "deal"], capture_output=True, check=True).stdout
    command = [*COMPANION, "check", "-", "--reader", "words"]
    checked = subprocess.run(command, input=dealt, capture_output=True, check=True)
    assert b"The story is empty" in checked.stdout


def test_a_readable_ruling_lists_cards_and_questions(capsys):
    code, printed, _ = run(capsys, "check", CASE_FILE, "--reader", "words")
    assert code == 0
    assert printed.startswith("OPEN")
    assert "Culprit: Marcus Delaney" in printed
    assert "✓ explained    A revolver, found in Greta's home" in printed
    unwrapped = " ".join(printed.split())
    assert "How did Marcus's fingerprints get on the prepaid mobile phone?" in unwrapped


def test_escape_codes_in_a_story_do_not_reach_the_terminal(capsys, tmp_path):
    file = tmp_path / "case.json"
    file.write_text(json.dumps(retold("because", "because \x1b[2J").to_json()))
    printed = run(capsys, "check", file, "--reader", "words")[1]
    assert "[2J" in printed
    assert "\x1b" not in printed


def test_a_stream_gets_one_ruling_a_line_until_a_bad_one(capsys, tmp_path):
    file = tmp_path / "cases.jsonl"
    file.write_text(f"{json.dumps(CASE.to_json())}\n" * 2 + "{oops\n")
    code, printed, errors = run(capsys, "check", file, "--json", "--reader", "words")
    assert [json.loads(line)["verdict"] for line in printed.splitlines()] == ["open", "open"]
    assert code == 2
    assert "Ruled on case 2" in errors
    assert "cases.jsonl: line 3, column 2: not valid JSON" in errors


@pytest.mark.parametrize("name", ["absent.json", "."])
def test_a_file_that_cannot_be_read_is_named(capsys, tmp_path, name):
    code, printed, errors = run(capsys, "check", tmp_path / name)
    assert (code, printed) == (2, "")
    assert "cannot be read" in errors


def test_a_busy_port_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        code, _, errors = run(capsys, "--port", port)
    assert code == 2
    assert f"port {port} cannot be used" in errors


def test_the_reference_lists_every_command_and_flag():
    reference = (ROOT / "docs/reference.md").read_text("utf-8")
    for name, command in parser()._subparsers._group_actions[0].choices.items():
        assert f"companion {name}" in reference
        flags = [flag for action in command._actions[1:] for flag in action.option_strings]
        assert [flag for flag in flags if flag not in reference] == []
