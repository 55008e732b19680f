"""One page a file. Each offers `show_page`."""
