"""The toolkit holds the canvas, the palette and the drawing routines that the other folders share."""
