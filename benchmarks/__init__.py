"""Measurements behind docs/figures.md. Run each from the top of the checkout, on a compiled build."""
