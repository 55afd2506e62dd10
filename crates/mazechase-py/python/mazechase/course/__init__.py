"""The course's notebooks: `python -m mazechase.course DIR` hands them out."""
