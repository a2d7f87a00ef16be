"""The rules of Koi-Koi, and what each seat may see."""
