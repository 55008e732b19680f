"""The network behind the local reader: its input, its weights and how it is run."""
