"""Case files: from bytes to a checked Case, or to an error that names the place and the cause."""

from companion.games.crimebox.casefile.checks import CaseError, case_from_json, check_names
from companion.games.crimebox.casefile.reading import dump, read_case, read_cases

__all__ = ["CaseError", "case_from_json", "check_names", "dump", "read_case", "read_cases"]
