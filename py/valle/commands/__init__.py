"""What `valle serve`, `valle build` and `valle bundle` do."""
