"""From suspected pairs to verdicts, groups of duplicates, and the listings that stay on display."""
