"""Each kind of layer as a batch of quads that covers the view."""
