"""What a reader model makes of the notes that a framework recalled."""
