"""What every picture is drawn with: colours, type, pens and cameras."""
