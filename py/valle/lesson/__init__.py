"""One Markdown page, parsed once, and what is made from it: HTML and a notebook."""
