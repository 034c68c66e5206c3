"""Marks an exercise by how its functions behave on hidden inputs."""
