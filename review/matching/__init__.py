"""Takes listings from pending to checked: embeds their photos, searches the index and proposes pairs."""
