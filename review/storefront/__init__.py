"""What a marketplace's own systems call: the check before publishing, groups, and webhooks."""
