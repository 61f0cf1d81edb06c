"""What one server holds."""
