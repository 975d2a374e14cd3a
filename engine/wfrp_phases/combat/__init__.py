"""The fight: its state, its steps and the one transition between them."""
