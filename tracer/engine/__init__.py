"""The one Apriori. It works on a whole level at a time, in arrays, and keeps what each phase returns.

Start at `levels.find_levels`.
"""
