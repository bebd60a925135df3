"""The code behind each `quadhop` command."""
