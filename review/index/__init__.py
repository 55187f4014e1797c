"""Each version's vectors: their log, its snapshots, and the index that a process searches."""
