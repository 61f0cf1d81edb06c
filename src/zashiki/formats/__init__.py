"""Reading, checking and writing files: TOML, JSON and SVG."""
