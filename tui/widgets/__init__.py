"""Widgets only draw what a frame or a document holds."""
