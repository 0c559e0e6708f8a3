"""The two desktop games, drawn on Tk canvases."""
