"""The parts of the controller, each with one job."""
