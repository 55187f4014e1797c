"""The audit log: who deleted, hid, imported or changed what."""
