"""Places at a light, hands, lighting, throwing and the deep dark."""
