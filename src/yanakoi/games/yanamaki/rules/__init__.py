"""The rules of Yana Maki, and what each seat may see."""
