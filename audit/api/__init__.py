"""What the commands call. Only the names that `audit` itself exports are public."""
