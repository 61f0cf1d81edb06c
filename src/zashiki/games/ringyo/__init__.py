"""Ringyō: five rounds of forestry and worker placement on a mountainside."""
