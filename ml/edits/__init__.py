"""What sellers do to a photo before listing it again, and what makes it another product."""
