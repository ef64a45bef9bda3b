"""What the coach says: what a way of playing a tray comes to, the lesson in it, and the reason for a hint."""
