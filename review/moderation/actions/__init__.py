"""What people and rules do."""
