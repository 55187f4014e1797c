"""Reads shop exports as a stream of rows. Files in, plain values out: nothing here touches the database.

`reader.Source` is the way in. What a file leaves in doubt it asks through `questions`, and never guesses silently.
"""
