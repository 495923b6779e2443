"""Labelling and fitting, which make resources/weights. None of this is shipped.

`python3 packaging/start.py tune` runs it.
"""
