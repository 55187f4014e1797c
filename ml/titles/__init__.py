"""What titles say about two listings, in any language."""
