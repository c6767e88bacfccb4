"""Rules and the services that run them."""
