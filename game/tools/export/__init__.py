"""`quadhop export`: a campaign and a frozen Quadhop in one zip, which plays with no Python."""
