"""The windows of Forca, Hardword and the server, drawn on Tk canvases."""
