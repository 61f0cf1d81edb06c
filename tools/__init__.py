"""What ./play, ./check and ./build-site are made of. None of it is installed."""
