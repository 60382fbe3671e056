"""Running Parlour as a server: one supervisor holds the port, and its workers answer."""
