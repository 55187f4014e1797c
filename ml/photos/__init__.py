"""From a file to the frames that the model reads."""
