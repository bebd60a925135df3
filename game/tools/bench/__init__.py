"""`quadhop bench`: measuring load times, frame times and memory, beside arcade and pyscroll (the "peers")."""
