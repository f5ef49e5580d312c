"""`grit`: a buffer of points, and wounds of six severities, in place of Wounds."""
