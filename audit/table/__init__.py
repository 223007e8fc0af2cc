"""`audit table`: rates of loss."""
