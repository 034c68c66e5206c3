"""What a build adds to the folder once its pages are written."""
