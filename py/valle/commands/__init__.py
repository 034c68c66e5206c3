"""What each command of `valle` does."""
