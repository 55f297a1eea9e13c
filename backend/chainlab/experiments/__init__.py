"""Experiments and reproductions. The core plans, runs and sums them; this schedules and stores."""
