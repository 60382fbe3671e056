"""What an erasure takes. Afterwards it is as if those words had never been there."""
