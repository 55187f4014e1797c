"""Fits a trained model to one site."""
