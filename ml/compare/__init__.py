"""Two photos side by side: how one lies on the other, and where they differ."""
