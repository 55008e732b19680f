"""A whole game in one folder, which the tests add to a registry in one line."""
