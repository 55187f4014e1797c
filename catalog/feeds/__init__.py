"""Reads shop exports as a stream of rows. Files in, plain values out: nothing here touches the database."""
