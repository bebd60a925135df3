"""In place of arcade's map loader. Every module but `loader` imports arcade."""
