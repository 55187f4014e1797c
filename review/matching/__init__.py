"""Embeds listings' photos, searches the index and returns findings. It decides nothing, and writes only its caches."""
