"""Drawing the batches of a map's layers, with parallax, tints and blend modes."""
