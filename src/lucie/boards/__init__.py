"""Other people's text and files, read into records."""
