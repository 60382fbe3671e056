"""Running Parlour as a server."""
