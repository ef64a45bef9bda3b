"""The searches: for safety, for points with one tray in view, and for points with every tray known."""
