"""The functions that the `chainlab` package exports, and the dictionaries that they return."""
