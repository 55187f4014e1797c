"""From a gallery's vectors to scored pairs."""
