"""Each module here has a `Group` named `app`, whose commands the command line finds."""
