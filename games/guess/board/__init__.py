"""The picture board: each answer turns down the pictures that it rules out."""
