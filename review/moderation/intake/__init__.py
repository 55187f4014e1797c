"""What arrives from outside: findings, and changes to listings."""
