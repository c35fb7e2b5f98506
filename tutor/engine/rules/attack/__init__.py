"""Striking a blow."""
