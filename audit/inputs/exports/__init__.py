"""What stores and chat logs share: a file of any shape as records, and their fields."""
