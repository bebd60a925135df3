"""Named rectangles of packed pages: the atlas readers and the packer."""
