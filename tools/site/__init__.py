"""Builds the static site, in which the service runs in the browser. ./build-site runs it on the toolchain's Python."""
