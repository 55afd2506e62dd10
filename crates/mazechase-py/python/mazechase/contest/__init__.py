"""A contest between a folder of bots: `python -m mazechase.contest --help`."""
