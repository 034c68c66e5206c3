"""What goes in the zip beside the site: the launcher and its instructions."""
