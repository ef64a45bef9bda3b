"""What a board is worth: its features, and the weights and networks that judge them."""
