"""What can be learnt of a level without a search."""
