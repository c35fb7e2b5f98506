"""The parts of turning a ruling file into a situation."""
