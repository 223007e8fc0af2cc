"""What the loss files are written with, and what finds and applies them."""
