"""Drawing a program's sprites among tiles and objects, in depth order."""
