"""Each module here has a `router`, which the app finds and mounts under /api/v1."""
