"""Buying and selling gear, paying and giving, and wages."""
