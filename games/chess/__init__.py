"""Chess: rules, files, engines and the services that use them."""
