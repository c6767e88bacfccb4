"""One object for each kind of public message. Every module here is found and loaded by itself."""
