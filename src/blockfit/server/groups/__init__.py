"""Family groups: members, results and tables."""
