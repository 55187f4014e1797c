"""The losses, and the fitting of each stage."""
