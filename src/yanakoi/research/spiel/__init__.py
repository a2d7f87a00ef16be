"""The OpenSpiel games, behind `yanakoi.research.openspiel`."""
