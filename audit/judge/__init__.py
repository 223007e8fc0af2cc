"""A model's second opinion on the classifier's labels."""
