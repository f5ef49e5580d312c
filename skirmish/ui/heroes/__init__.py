"""The screen where heroes are made, and gain their levels."""
