"""`quadhop check` finds the mistakes in a level, and proves that it can be won and has no trap.

Each folder imports only those before it: solver, lint, difficulty, goals, report, workers.
"""
