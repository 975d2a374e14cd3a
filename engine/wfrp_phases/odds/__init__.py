"""Exact odds and simulation, driven by the combat engine."""
